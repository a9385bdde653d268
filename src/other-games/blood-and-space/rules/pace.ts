import { formula } from '../../../dice/formula.ts';

export const POINTS_PER_ASSISTANT = 20;
export const WEALTH_LOSS = formula(1, 4);
export const WORKING_DAY = 8;

/** Slowest first. The hourly pace has no fixed number of checks in a day. */
export const PACES = [
  { from: 1, to: 5, name: 'One in 3 days', perDay: 1 / 3 },
  { from: 6, to: 10, name: 'One a day', perDay: 1 },
  { from: 11, to: 15, name: 'Two a day', perDay: 2 },
  { from: 16, to: 20, name: 'Four a day', perDay: 4 },
  { from: 21, to: undefined, name: 'One an hour', perDay: undefined },
] as const;

export interface Workshop {
  /** Invention points that the item costs. */
  readonly cost: number;
  /** At least 1: nobody builds without a rank in the skill. */
  readonly ranks: number;
  readonly fullTime: boolean;
  readonly assistants: number;
  readonly hoursADay: number;
}

export const assistantsNeeded = (cost: number): number => Math.ceil(cost / POINTS_PER_ASSISTANT);

export function paceOf({ cost, ranks, fullTime, assistants, hoursADay }: Workshop): { name: string; perDay: number } {
  const step = PACES.findLastIndex(({ from }) => ranks >= from);
  const faster = step + Number(fullTime) + Number(assistants >= assistantsNeeded(cost));
  const pace = PACES[Math.min(faster, PACES.length - 1)];
  if (step < 0 || !pace) throw new RangeError('Building needs a rank in the Craft skill');
  return { name: pace.name, perDay: pace.perDay ?? hoursADay };
}

export const daysFor = (checks: number, workshop: Workshop): number => checks / paceOf(workshop).perDay;
