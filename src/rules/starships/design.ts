import { kept } from '../../dice/kept.ts';
import { sumOf, type Term, term, totalOf } from '../../dice/working.ts';
import { figure } from '../../text/format.ts';
import { byFacing, FACING_IDS, type FacingId } from './facings.ts';
import { SHIP_WEAPONS, type ShipWeapon } from './ship-weapons.ts';
import { accelerationTerms, armourAllowance, boomLength, crewTerms, holdTerm, hullTerms, LENGTH } from './size.ts';
import { batteriesOn, type Starship } from './starship.ts';

export const COST_PER_METRE = 10_000;
export const COST_PER_ARMOUR = 2000;

/** Everything that length alone decides. */
export interface HullFigures {
  readonly speed: number;
  readonly armourAllowance: number;
  readonly hull: number;
  readonly crew: number;
  /** Tons, before weapons take their share. */
  readonly hold: number;
  readonly boom: number;
}

const byLength = new Map<number, HullFigures>();

export const hullFigures = (length: number): HullFigures =>
  kept(byLength, length, () => ({
    speed: totalOf(accelerationTerms(length)),
    armourAllowance: armourAllowance(length),
    hull: totalOf(hullTerms(length)),
    crew: totalOf(crewTerms(length)),
    hold: holdTerm(length).value,
    boom: boomLength(length),
  }));

export const armourFitted = ({ armour }: Starship): number => sumOf(FACING_IDS, (id) => armour[id]);

/** Negative if the ship carries more than its allowance. */
export const armourLeft = (ship: Starship): number => armourAllowance(ship.length) - armourFitted(ship);

/** Spends the whole allowance, which always divides by six. */
export const spreadEvenly = (ship: Starship): Starship => ({
  ...ship,
  armour: { ...ship.armour, ...byFacing(() => armourAllowance(ship.length) / FACING_IDS.length) },
});

/** A term for each kind of weapon aboard, whatever its facing. */
const weaponTerms = (ship: Starship, each: (weapon: ShipWeapon) => number): Term[] =>
  SHIP_WEAPONS.flatMap((weapon) => {
    const fitted = sumOf(ship.weapons, (battery) => (battery.weapon === weapon.id ? battery.count : 0));
    const label = `${weapon.name.toLowerCase()} × ${fitted}`;
    return fitted > 0 ? term(fitted * each(weapon), label, '/rules/starship-design/#step-7-weapons') : [];
  });

export const billOf = (ship: Starship): Term[] => [
  term(ship.length * COST_PER_METRE, `hull, ${figure(ship.length)} m`, '/rules/starship-design/#step-1-length'),
  term(armourFitted(ship) * COST_PER_ARMOUR, `armour × ${armourFitted(ship)}`, '/rules/starship-design/#step-3-armour'),
  ...weaponTerms(ship, ({ cost }) => cost),
];

export const costOf = (ship: Starship): number => totalOf(billOf(ship));

export const cargoTerms = (ship: Starship): Term[] => [
  holdTerm(ship.length),
  ...weaponTerms(ship, ({ tons }) => -tons),
];

/** Negative if the weapons do not fit. */
export const cargoLeft = (ship: Starship): number => totalOf(cargoTerms(ship));

export const unarmedFacings = (ship: Starship): FacingId[] =>
  FACING_IDS.filter((facing) => batteriesOn(ship, facing).length === 0);

/** How far into an atmosphere a ship can go. */
export type Entry = 'lands' | 'skims' | 'orbits';

export function atmosphericEntry({ shape, length }: Starship): Entry {
  if (shape === 'cutting-bow') return 'skims';
  return shape === 'streamlined' && length <= LENGTH.longestLanding ? 'lands' : 'orbits';
}
