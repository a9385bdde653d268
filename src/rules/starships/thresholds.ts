import { hullFigures } from './design.ts';
import { CREW, LENGTH } from './size.ts';

/** The nearest greater length at which a figure steps up. */
export interface Threshold {
  readonly figure: (typeof STEPPED)[number];
  readonly length: number;
  readonly metresMore: number;
  readonly gain: number;
}

const STEPPED = ['armourAllowance', 'speed', 'hull', 'crew'] as const;

/** What a longer hull would bring, nearest first. Crew is mentioned only where it leaps. */
export function thresholdsAbove(length: number): Threshold[] {
  return STEPPED.flatMap((figure) => {
    for (let longer = length + 1; longer <= LENGTH.longest; longer++) {
      const gain = hullFigures(longer)[figure] - hullFigures(longer - 1)[figure];
      if (gain > (figure === 'crew' ? CREW.large : 0))
        return { figure, length: longer, metresMore: longer - length, gain };
    }
    return [];
  }).sort((a, b) => a.length - b.length);
}
