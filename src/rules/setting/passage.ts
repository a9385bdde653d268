import { HOURS_A_DAY } from '../../text/duration.ts';
import { fareFor } from '../equipment/fares.ts';

export interface Passage {
  readonly days: number;
  readonly liner: number;
  readonly privateHire: number;
}

/** The fares for so many hours aboard. Each day that is begun is charged. */
export function passageFor(hours: number): Passage {
  // Rounded to the second, or a sum that floats a hair past midnight would cost a day.
  const days = Math.ceil(Math.round(hours * 3600) / 3600 / HOURS_A_DAY);
  return { days, liner: fareFor('liner', days), privateHire: fareFor('private-hire', days) };
}
