import type { Ruling } from '../rules/rulings/ruling.ts';

const chapters = import.meta.glob<readonly Ruling[]>('../rules/rulings/*-rulings.ts', {
  eager: true,
  import: 'RULINGS',
});

export const ALL_RULINGS: readonly Ruling[] = Object.values(chapters).flat();

export function rulingById(id: string): Ruling {
  const ruling = ALL_RULINGS.find((each) => each.id === id);
  if (!ruling) throw new Error(`No ruling has the id "${id}". Rulings are listed in src/rules/rulings/.`);
  return ruling;
}
