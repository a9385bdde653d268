import { type Term, term } from '../../../dice/working.ts';
import { inSystemHours, jumpHours } from './travel.ts';

const FIGHTING = '/other-games/serena-dawn/tugs/#fighting-with-a-load';

export const CABLE = { tons: 20_000, fewest: 3 } as const;
export const FUEL = { aParsec: 50, minorStopShare: 0.5 } as const;
/** The percentage of the pull rating that costs a point of manoeuvre, within the rating and beyond it. */
export const DRAG = { within: 20, beyond: 10 } as const;
export const UMBILICAL_YEARS = 200;

export interface Job {
  readonly pull: number;
  readonly load: number;
  /** The G rating with nothing in tow. */
  readonly speed: number;
  readonly manoeuvre: number;
  readonly fullRange: number;
  readonly rangeLeft: number;
  readonly parsecs: number;
  readonly au: number;
  /** Measures an overload against the pull rating, and not against the load. */
  readonly harsh: boolean;
}

export interface Plan {
  readonly speed: number;
  readonly cables: number;
  readonly manoeuvre: readonly Term[];
  /** Undefined if the tug cannot move the load. */
  readonly jumpHours?: number;
  /** Undefined if the travel table does not reach. */
  readonly inSystemHours?: number;
  readonly fuelBill: number;
  readonly tankShare: number;
  /** Negative if the tug must refuel on the way. */
  readonly rangeAfter: number;
  /** The parsecs of fuel that a minor stop would sell, of those that would fill the tank on arrival. */
  readonly minorStop: number;
}

export const EXAMPLE_JOB: Job = {
  pull: 50_000,
  load: 75_000,
  speed: 2.1,
  manoeuvre: 0,
  fullRange: 500,
  rangeLeft: 500,
  parsecs: 42,
  au: 1,
  harsh: false,
};

const excessOf = ({ pull, load }: Job): number => Math.max(0, load - pull);

function towingSpeed(job: Job): number {
  const lost = excessOf(job) && excessOf(job) / (job.harsh ? job.pull : job.load);
  // Rounded, so that 2.1 less a third is exactly the table's 1.4.
  return Math.max(0, Number((job.speed * (1 - lost)).toFixed(9)));
}

export const fuelBill = (parsecs: number): number => parsecs * FUEL.aParsec;

export function planJob(job: Job): Plan {
  const { pull, load, parsecs, fullRange } = job;
  const speed = towingSpeed(job);
  const steps = (tons: number, percent: number): number => Math.floor((tons * 100) / (pull * percent));
  const rangeAfter = Math.min(job.rangeLeft, fullRange) - parsecs;
  return {
    speed,
    cables: load > 0 ? Math.max(CABLE.fewest, Math.ceil(load / CABLE.tons)) : 0,
    manoeuvre: [
      term(job.manoeuvre, 'unladen', FIGHTING),
      term(-steps(Math.min(load, pull), DRAG.within), 'load', FIGHTING),
      term(-steps(excessOf(job), DRAG.beyond), 'overload', FIGHTING),
    ],
    jumpHours: speed > 0 ? jumpHours(parsecs, speed) : undefined,
    inSystemHours: job.au === 0 ? 0 : inSystemHours(job.au, speed),
    fuelBill: fuelBill(parsecs),
    tankShare: parsecs / fullRange,
    rangeAfter,
    minorStop: (fullRange - Math.max(0, rangeAfter)) * FUEL.minorStopShare,
  };
}
