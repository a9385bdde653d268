import { figure } from './format.ts';

const WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** A small count as running prose has it: "five", "one day", "27 months". Levels and modifiers stay as figures. */
export function spelt(value: number, unit?: string): string {
  const number = WORDS[value] ?? figure(value);
  return unit ? `${number} ${unit}${value === 1 ? '' : 's'}` : number;
}

/** "12 million", which is easier on the eye than its six noughts. */
export const inMillions = (value: number): string => `${figure(value / 1_000_000)} million`;
