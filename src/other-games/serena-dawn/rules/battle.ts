import type { Dice } from '../../../dice/dice.ts';
import { follow, merge, type Outcome, odds } from '../../../dice/odds.ts';
import { type Term, term, totalOf } from '../../../dice/working.ts';
import { beats, type Check, type Criticals, check } from './check.ts';
import { type Damage, type Harm, rollDamageTables, rollRepairs, rollResults, rowFor } from './ship-damage.ts';

const ATTACKS = '/other-games/serena-dawn/space-combat/#phase-4-attacks';

export const NEXT_ROUND = { evaded: 4, fumbled: -4 } as const;
export const CRITICAL_FIREPOWER = 2;
export const POINT_DEFENCE_STEP = -2;

/** `printedDefence` is the house rules' alternative to the change in manoeuvre, which we show but do not apply. */
export const STANCES = [
  { id: 'extremely-aggressive', name: 'Extremely aggressive', firepower: 50, manoeuvre: -4, printedDefence: 2 },
  { id: 'aggressive', name: 'Aggressive', firepower: 25, manoeuvre: -2, printedDefence: 2 },
  { id: 'doctrine', name: 'Per doctrine', firepower: 0, manoeuvre: 0, printedDefence: 0 },
  { id: 'defensive', name: 'Defensive', firepower: -25, manoeuvre: 2, printedDefence: -2 },
  { id: 'extremely-defensive', name: 'Extremely defensive', firepower: -50, manoeuvre: 4, printedDefence: -1 },
] as const;

type Stance = (typeof STANCES)[number];

export interface Ship {
  readonly name: string;
  readonly firepower: number;
  readonly defence: number;
  readonly manoeuvre: number;
  readonly size: number;
  readonly civilian: boolean;
  readonly tactics: number;
  readonly gunnery: number;
  readonly piloting: number;
  /** Added to the results die when this ship attacks. */
  readonly dieModifier: number;
  readonly stance: Stance['id'];
  /** How its captain would spend a win at Tactics. */
  readonly edge: 'attack' | 'defence';
  /** Left over from the last round: the pilot's critical success, and the gunner's critical failure. */
  readonly evaded: boolean;
  readonly fumbled: boolean;
}

export type Side = 0 | 1;
export type Pair<T> = readonly [T, T];

export interface Tactics {
  readonly winner?: Side;
  /** Rows up the results table for each side's attack. */
  readonly shifts: Pair<number>;
}

export interface Contest {
  readonly hit: boolean;
  readonly doubled: boolean;
  readonly evaded: boolean;
  readonly fumbled: boolean;
}

export interface Salvo extends Contest, Harm {
  readonly row: number;
  readonly repairs: number;
}

export interface Round {
  readonly tactics: Tactics;
  /** By attacker. */
  readonly salvos: Pair<Salvo>;
}

export const foeOf = (side: Side): Side => (side === 0 ? 1 : 0);

export const bothSides = <T>(each: (side: Side) => T): Pair<T> => [each(0), each(1)];

const stanceOf = (ship: Ship): Stance => STANCES.find(({ id }) => id === ship.stance) as Stance;

export const firepowerOf = (ship: Ship): number => (ship.firepower * (100 + stanceOf(ship).firepower)) / 100;

export const gunneryTerms = (ship: Ship): Term[] => [
  term(ship.gunnery, 'Gunnery', ATTACKS),
  term(ship.fumbled ? NEXT_ROUND.fumbled : 0, 'last round', ATTACKS),
];

export const pilotingTerms = (ship: Ship): Term[] => [
  term(ship.piloting, 'Piloting', ATTACKS),
  term(ship.manoeuvre, 'manoeuvre', ATTACKS),
  term(stanceOf(ship).manoeuvre, 'stance', '/other-games/serena-dawn/space-combat/#phase-2-stance'),
  term(ship.evaded ? NEXT_ROUND.evaded : 0, 'last round', ATTACKS),
];

export function rollTactics(ships: Pair<Ship>, criticals: Criticals, dice: Dice): Tactics {
  const rolls = bothSides((side) => check(ships[side].tactics, criticals, dice, `${ships[side].name}, Tactics`));
  const winner = ([0, 1] as const).find((side) => beats(rolls[side], rolls[foeOf(side)]));
  const gains = (side: Side, edge: Ship['edge']): number =>
    Number(side === winner && (rolls[side].critical || ships[side].edge === edge));
  return { winner, shifts: bothSides((side) => gains(side, 'attack') - gains(foeOf(side), 'defence')) };
}

export function rollContest(attacker: Ship, defender: Ship, criticals: Criticals, dice: Dice): Contest {
  const pilot = check(totalOf(pilotingTerms(defender)), criticals, dice, `${defender.name}, Piloting`);
  const gunner = check(totalOf(gunneryTerms(attacker)), criticals, dice, `${attacker.name}, Gunnery`);
  const hit = gunner.success && !pilot.critical && beats(gunner, pilot);
  return { hit, doubled: hit && (gunner.critical || pilot.fumble), evaded: pilot.critical, fumbled: gunner.fumble };
}

const rowOf = (attacker: Ship, defender: Ship, { hit, doubled }: Contest, shift: number): number =>
  hit ? rowFor(firepowerOf(attacker) * (doubled ? CRITICAL_FIREPOWER : 1), defender.defence, shift) : -1;

export function fightRound(ships: Pair<Ship>, criticals: Criticals, dice: Dice): Round {
  const tactics = rollTactics(ships, criticals, dice);
  const salvos = bothSides((side) => {
    const [attacker, defender] = [ships[side], ships[foeOf(side)]];
    const contest = rollContest(attacker, defender, criticals, dice);
    const row = rowOf(attacker, defender, contest, tactics.shifts[side]);
    const harm = rollDamageTables(rollResults(row, attacker.dieModifier, dice), dice);
    return { ...contest, ...harm, row, repairs: harm.destroyed ? 0 : rollRepairs(harm.damage, dice) };
  });
  return { tactics, salvos };
}

export const afterRound = (ships: Pair<Ship>, { salvos }: Round): Pair<Ship> =>
  bothSides((side) => ({ ...ships[side], fumbled: salvos[side].fumbled, evaded: salvos[foeOf(side)].evaded }));

/** What one side's attack reads from the results table, over every fall of tactics, gunnery and piloting. */
export function salvoOdds(ships: Pair<Ship>, side: Side, criticals: Criticals): Outcome<Contest & Damage>[] {
  const [attacker, defender] = [ships[side], ships[foeOf(side)]];
  const shifts = merge(odds((dice) => rollTactics(ships, criticals, dice).shifts[side]));
  const contests = merge(
    odds((dice) => rollContest(attacker, defender, criticals, dice)),
    ({ hit, doubled }) => `${hit} ${doubled}`,
  );
  const paired = shifts.flatMap((shift) =>
    contests.map(({ value, chance }) => ({ value: { ...value, shift: shift.value }, chance: chance * shift.chance })),
  );
  return follow(paired, (contest, dice) => ({
    ...contest,
    ...rollResults(rowOf(attacker, defender, contest, contest.shift), attacker.dieModifier, dice),
  }));
}

/** The number to roll for each of a run of shots at missiles. */
export const pointDefenceTargets = (skill: number, shots: number): number[] =>
  Array.from({ length: shots }, (_, earlier) => skill + earlier * POINT_DEFENCE_STEP);

export const rollPointDefence = (targets: readonly number[], criticals: Criticals, dice: Dice): Check[] =>
  targets.map((target, at) => check(target, criticals, dice, `Shot ${at + 1}`));
