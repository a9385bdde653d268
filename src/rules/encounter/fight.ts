import type { Dice } from '../../dice/dice.ts';
import type { RuleRef, Term } from '../../dice/working.ts';
import type { Attack, AttackResult, Situation } from '../combat/attack.ts';
import type { Entrant, Slot } from '../combat/initiative.ts';
import type { HouseRules } from '../house-rules.ts';
import type { Shot } from '../starships/shot.ts';
import type { Action, Id, Verb } from './actions.ts';
import { type Combatant, type OfKind, type Person, type Ship, takesTurns } from './combatants.ts';
import { LIMITS } from './limits.ts';

/** One thing that happened, in the game's words, with any sum behind it. */
export interface Line {
  readonly text: string;
  readonly upshot?: boolean;
  readonly rule?: RuleRef;
  readonly working?: { readonly label: string; readonly terms: readonly Term[] };
}

export interface Missile {
  readonly from: Id;
  readonly target: Id;
  readonly shot: Shot;
}

/** A vehicle that has exploded in this turn, until the game master says who else was within the radius. */
export interface Explosion {
  readonly of: Id;
  readonly name: string;
  readonly radius: number;
}

export type Place = Slot<Entrant & { readonly id: Id }>;

/** An encounter at one moment. */
export interface Fight {
  readonly rules: HouseRules;
  /** 0 until initiative is rolled. */
  readonly round: number;
  readonly combatants: readonly Combatant[];
  readonly added: number;
  readonly order: readonly Place[];
  /** Absent when nobody can act in this round. */
  readonly turn?: Id;
  /** Those with no turn to come in this round. */
  readonly done: readonly Id[];
  /** How many actions have been taken in this turn, and how many were declared for it. */
  readonly acted: number;
  readonly declared: number;
  readonly missiles: readonly Missile[];
  /** As they were for the last attack. */
  readonly conditions: Pick<Situation, 'dark' | 'smoke'>;
  readonly explosions: readonly Explosion[];
  /** What the latest step did, and the whole of it if it was an attack on one person. */
  readonly told: readonly Line[];
  readonly blow?: { readonly attack: Attack; readonly result: AttackResult };
}

export type Handler<V extends Verb> = (fight: Fight, action: Action<V>, dice: Dice) => Fight;

export type Handlers = { readonly [V in Verb]: Handler<V> };

export const emptyFight = (rules: HouseRules): Fight => ({
  rules,
  round: 0,
  combatants: [],
  added: 0,
  order: [],
  done: [],
  acted: 0,
  declared: 0,
  missiles: [],
  conditions: { dark: false, smoke: false },
  explosions: [],
  told: [],
});

/** Why an action cannot be taken, in words for the table. A handler raises it before it rolls any die. */
export class Refusal extends Error {}

export function insist(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Refusal(reason);
}

export const find = ({ combatants }: Fight, id: Id | undefined): Combatant | undefined =>
  combatants.find((each) => each.id === id);

export function get<K extends Combatant['kind']>(fight: Fight, id: Id | undefined, ...kinds: K[]): OfKind<K> {
  const found = find(fight, id);
  insist(found, `There is no combatant ${id} in the fight.`);
  insist(kinds.length === 0 || kinds.includes(found.kind as K), `${found.name} is not a ${kinds.join(' or ')}.`);
  return found as OfKind<K>;
}

export const allOf = <K extends Combatant['kind']>({ combatants }: Fight, ...kinds: K[]): OfKind<K>[] =>
  combatants.filter((each): each is OfKind<K> => kinds.includes(each.kind as K));

export const put = (fight: Fight, changed: Combatant): Fight => ({
  ...fight,
  combatants: fight.combatants.map((each) => (each.id === changed.id ? changed : each)),
});

export const tell = (fight: Fight, text: string, rule?: RuleRef, working?: Line['working']): Fight => ({
  ...fight,
  told: [...fight.told, { text, rule, working }],
});

export const withActions = (fight: Fight, taken = 1, declared = 0): Fight => ({
  ...fight,
  acted: fight.acted + taken,
  declared: Math.max(fight.declared, declared),
});

/** Names the present turn, for choices that last no longer. */
export const turnOf = ({ round, turn }: Fight): string => `${round} ${turn}`;

/** Whether every action declared for the turn has been taken. */
export const isSpent = ({ acted, declared }: Fight): boolean => acted >= Math.max(1, declared);

/** How many actions the next one shares the turn with, itself included. */
export const actionsInTurn = ({ acted, declared }: Fight): number =>
  Math.min(LIMITS.actions.max, Math.max(declared, acted + 1));

/** Marks the line just told as one that a glance should find. */
export const stress = (fight: Fight): Fight => ({
  ...fight,
  told: fight.told.map((line, at) => (at === fight.told.length - 1 ? { ...line, upshot: true } : line)),
});

export const isFree = (each: Combatant): each is Person | Ship =>
  takesTurns(each) && (each.kind === 'ship' || each.footing.busy === 0);

/** Whoever has the turn, who must still be able to use it. */
export function actor<K extends 'person' | 'ship'>(fight: Fight, ...kinds: K[]): OfKind<K> {
  insist(fight.turn, 'It is nobody’s turn.');
  const found: Combatant = get(fight, fight.turn, ...kinds);
  const { name } = found;
  insist(isFree(found), `${name} can do no more this turn.`);
  return found as OfKind<K>;
}

/** Those that someone could attack, the likeliest first: their foe, then the other side, then the fallen, then friends. */
export function targetsFor<T extends Combatant>({ id, side, foe }: Combatant, among: readonly T[]): T[] {
  const rank = (each: Combatant): number =>
    (each.side === side ? 4 : 0) + (each.kind === 'vehicle' || takesTurns(each) ? 0 : 2) + (each.id === foe ? 0 : 1);
  return among.filter((each) => each.id !== id).sort((a, b) => rank(a) - rank(b));
}
