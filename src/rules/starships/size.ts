import { type RuleRef, type Term, term } from '../../dice/working.ts';
import { figure } from '../../text/format.ts';

/** In metres. */
export const LENGTH = { shortest: 30, longest: 300, longestCivilian: 100, longestLanding: 70 } as const;

export const BOOM_SHARE = 1 / 4;
export const ACCELERATION = { base: 50_000, gain: 10_000, every: 30 } as const;
export const HULL = { base: 10, gain: 1, every: 10 } as const;
export const CREW = { small: 2, large: 10, every: 10, largeOver: 100 } as const;
export const TONS_PER_METRE = 2;

export const ARMOUR_ALLOWANCES = [
  { from: 30, to: 60, points: 24 },
  { from: 61, to: 100, points: 36 },
  { from: 101, to: 200, points: 48 },
  { from: 201, to: 300, points: 60 },
] as const;

type Growth = typeof ACCELERATION | typeof HULL;

function grown({ base, gain, every }: Growth, length: number, rule: RuleRef): Term[] {
  const steps = Math.max(0, Math.floor((length - LENGTH.shortest) / every));
  return [term(base, 'base', rule), term(gain * steps, `for ${steps} × ${every} m more`, rule)];
}

/** What the book calls speed: the kph that a ship can gain in a round. */
export const accelerationTerms = (length: number): Term[] =>
  grown(ACCELERATION, length, '/rules/starship-design/#step-2-speed');

export const hullTerms = (length: number): Term[] => grown(HULL, length, '/rules/starship-design/#step-4-hull');

export function crewTerms(length: number): Term[] {
  const each = length > CREW.largeOver ? CREW.large : CREW.small;
  const steps = Math.floor(length / CREW.every);
  return [term(each * steps, `for ${steps} × ${CREW.every} m, at ${each} each`, '/rules/starship-design/#step-5-crew')];
}

export const holdTerm = (length: number): Term =>
  term(length * TONS_PER_METRE, `for ${figure(length)} m`, '/rules/starship-design/#step-6-cargo-space');

export const armourAllowance = (length: number): number =>
  (ARMOUR_ALLOWANCES.findLast(({ from }) => length >= from) ?? ARMOUR_ALLOWANCES[0]).points;

export const boomLength = (length: number): number => length * BOOM_SHARE;
