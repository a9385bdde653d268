import type { Dice } from '../../dice/dice.ts';
import { list } from '../../text/format.ts';
import { afterTurn, FRESH_FOOTING } from '../combat/footing.ts';
import { joinInitiative, rollInitiative } from '../combat/initiative.ts';
import type { Id, Side } from './actions.ts';
import { type Person, type Ship, takesTurns } from './combatants.ts';
import { type Fight, find, get, type Handler, insist, isFree, type Place, put, tell } from './fight.ts';
import { endOfRound, startOfRound } from './rounds.ts';

/** A ship has the Agility of her helmsman, who is first in her crew. */
const entrant = (each: Person | Ship): Place['who'] => ({
  id: each.id,
  name: each.name,
  agility: each.kind === 'person' ? each.fighter.ag : (each.vessel.crew[0]?.agility ?? 0),
});

const placeOf = ({ order }: Fight, id: Id | undefined): number => order.findIndex(({ who }) => who.id === id);

const writePlace = ({ who, total, rerolls }: Place): string =>
  `${who.name} on ${total}${rerolls.length > 0 ? ` (then ${rerolls.join(', ')})` : ''}`;

/** Someone who drops out of the order owes nothing when they come back to it. */
function dropOut(fight: Fight, id: Id): Fight {
  const fallen = find(fight, id);
  const closed = { ...fight, order: fight.order.filter(({ who }) => who.id !== id) };
  if (fallen?.kind !== 'person') return closed;
  return put(closed, { ...fallen, running: false, footing: { ...FRESH_FOOTING, weapons: fallen.footing.weapons } });
}

/**
 * Closes up the order behind the fallen, though a turn begun is left to end. Whoever has arrived or come round slots in,
 * and waits for the next round if their place has gone by.
 */
export function settleOrder(fight: Fight, dice: Dice): Fight {
  if (fight.round === 0) return fight;
  const able = new Map(fight.combatants.filter(takesTurns).map((each) => [each.id, each]));
  let settled = fight;
  for (const { who } of fight.order) {
    if (!able.delete(who.id) && who.id !== fight.turn) settled = dropOut(settled, who.id);
  }
  for (const each of able.values()) {
    const joined = { ...settled, order: joinInitiative(settled.order, entrant(each), dice) };
    const at = placeOf(joined, each.id);
    const done = at < placeOf(joined, fight.turn) ? [...joined.done, each.id] : joined.done;
    const text = `${each.name} has initiative ${joined.order[at]?.total}.`;
    settled = tell({ ...joined, done }, text, '/rules/combat-round/#initiative');
  }
  return settled;
}

function endTurnOf(fight: Fight, id: Id | undefined): Fight {
  const each = find(fight, id);
  const ended = id ? { ...fight, done: [...fight.done, id] } : fight;
  return each?.kind === 'person' ? put(ended, { ...each, footing: afterTurn(each.footing, fight.rules) }) : ended;
}

/** Those whose turn in this round has not begun, in order. */
function waiting({ order, done, turn }: Fight): Place[] {
  const over = new Set([...done, turn]);
  return order.filter(({ who }) => !over.has(who.id));
}

function beginTurnOf(fight: Fight, id: Id): Fight {
  const each = get(fight, id);
  const begun = { ...fight, turn: id, acted: 0, declared: 0 };
  return each.kind === 'person' && each.running ? put(begun, { ...each, running: false }) : begun;
}

/** Gives the turn to the first of those waiting who is free to use it. Those who are busy lose theirs. */
function offerTurn(fight: Fight): Fight {
  let passed: Fight = { ...fight, turn: undefined, acted: 0, declared: 0, explosions: [] };
  for (const { who } of waiting(passed)) {
    if (isFree(get(passed, who.id))) return beginTurnOf(passed, who.id);
    passed = tell(endTurnOf(passed, who.id), `${who.name} is still busy, and loses the turn.`);
  }
  return passed;
}

export const begin: Handler<'begin'> = (fight, _, dice) => {
  const entrants = fight.combatants.filter(takesTurns).map(entrant);
  insist(fight.round === 0, 'Initiative is rolled only once.');
  insist(fight.combatants.length > 0, 'Add someone to the encounter first.');
  const order = rollInitiative(entrants, dice);
  const text = `Initiative: ${list(order.map(writePlace)) || 'nobody can act'}.`;
  return offerTurn(tell({ ...fight, round: 1, order }, text, '/rules/combat-round/#initiative'));
};

/** Ends the turn, and the round with it if that was the last. */
export const next: Handler<'next'> = (fight, _, dice) => {
  insist(fight.round > 0, 'Roll initiative first.');
  const passed = fight.turn ? offerTurn(endTurnOf(fight, fight.turn)) : fight;
  if (passed.turn) return passed;
  return offerTurn(settleOrder(startOfRound(endOfRound(passed, dice), dice), dice));
};

export const leaveOrder = (fight: Fight, id: Id, dice: Dice): Fight =>
  dropOut(fight.turn === id ? next(fight, { do: 'next' }, dice) : fight, id);

/** Nobody loses a turn by it: play goes back to those who are waiting. */
export const giveTurn: Handler<'give-turn'> = (fight, { who }) => {
  const given = get(fight, who);
  const { name } = given;
  insist(fight.round > 0 && takesTurns(given), `${name} has no place in the order of turns.`);
  const ended = fight.acted ? endTurnOf(fight, fight.turn) : fight;
  return tell(beginTurnOf(ended, who), `The game master gives the turn to ${name}.`);
};

/** Who comes after the present turn, as things stand. */
export function upNext(fight: Fight): Place['who'] | undefined {
  return [...waiting(fight), ...fight.order].find(({ who }) => isFree(get(fight, who.id)))?.who;
}

/** The side left standing, or `neither`, once the other has nobody who can act and no missile is in flight. */
export function victor({ round, combatants, missiles }: Fight): Side | 'neither' | undefined {
  const standing = new Set(combatants.filter(takesTurns).map(({ side }) => side));
  const sides = new Set(combatants.flatMap(({ kind, side }) => (kind === 'vehicle' ? [] : side)));
  if (round === 0 || missiles.length > 0 || standing.size === sides.size) return undefined;
  return [...standing][0] ?? 'neither';
}
