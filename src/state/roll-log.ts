import type { Signal } from '@preact/signals';
import type { Throw } from '../dice/dice.ts';
import { tabSignal } from './tab-signal.ts';

export interface LoggedRoll {
  readonly serial: number;
  readonly title: string;
  readonly outcome: string;
  /** The faces in words: "To hit 4 · Damage 3, 5". */
  readonly faces: string;
}

const MOST_ROLLS = 50;
const MOST_FACES = 20;

/** The latest rolls of every widget, newest first. */
export const rollLog: Signal<readonly LoggedRoll[]> = tabSignal<readonly LoggedRoll[]>('roll-log', []);

/** Whether widgets ask for the faces of real dice. */
export const realDice: Signal<boolean> = tabSignal('real-dice', false);

const writeThrow = ({ label, faces }: Throw): string =>
  `${label}: ${faces.slice(0, MOST_FACES).join(', ')}${faces.length > MOST_FACES ? '…' : ''}`;

export function logRoll(title: string, outcome: string, throws: readonly Throw[]): void {
  const log = rollLog.peek();
  const faces = throws.slice(0, MOST_FACES).map(writeThrow).join(' · ') + (throws.length > MOST_FACES ? ' …' : '');
  rollLog.value = [{ serial: (log[0]?.serial ?? 0) + 1, title, outcome, faces }, ...log.slice(0, MOST_ROLLS - 1)];
}
