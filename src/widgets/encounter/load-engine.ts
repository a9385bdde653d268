import { signal } from '@preact/signals';

export type Engine = typeof import('./engine.ts');

export const engine = signal<Engine | undefined>(undefined);

export async function loadEngine(): Promise<Engine> {
  const loaded = await import('./engine.ts');
  engine.value = loaded;
  return loaded;
}
