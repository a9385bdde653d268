import { figure, list } from '../../text/format.ts';
import { settleFate } from '../starships/fate.ts';
import { shipWeapon } from '../starships/ship-weapons.ts';
import { isBattered } from '../starships/vessel.ts';
import type { Id } from './actions.ts';
import { type Combatant, withVessel } from './combatants.ts';
import { type Dial, dialsUnder, upTo } from './dial.ts';
import { type Fight, find, get, type Handler, insist, put, tell } from './fight.ts';
import { MOST } from './limits.ts';
import { craftDials, shipDials } from './machine-dials.ts';
import { personDials } from './person-dials.ts';

const MOST_FLIGHT = 20;

function ownDials(each: Combatant): Dial<Combatant>[] {
  const dial = dialsUnder<Combatant>('Place in the fight');
  const own = each.kind === 'person' ? personDials(each) : each.kind === 'vehicle' ? craftDials(each) : shipDials(each);
  return [
    ...(own as Dial<Combatant>[]),
    dial(
      'side',
      'Side',
      Number(each.side === 'opponents'),
      (held, at) => ({ ...held, side: at ? 'opponents' : 'players' }),
      ['Players', 'Opponents'],
    ),
    dial('gone', 'Taking part', Number(Boolean(each.gone)), (held, at) => ({ ...held, gone: at === 1 }), [
      'In the fight',
      'Fled or surrendered',
    ]),
  ];
}

function combatantDials(fight: Fight, id: Id): Dial<Fight>[] {
  const dials = ownDials(get(fight, id)).map(
    (dial): Dial<Fight> => ({ ...dial, set: (now, value) => put(now, dial.set(get(now, id), value)) }),
  );
  const place = fight.order.find(({ who }) => who.id === id);
  if (!place) return dials;
  const move = (now: Fight, total: number): Fight => ({
    ...now,
    order: [...now.order.filter((each) => each !== place), { ...place, total, rerolls: [] }].sort(
      (a, b) => b.total - a.total,
    ),
  });
  return [...dials, dialsUnder<Fight>('Place in the fight')('initiative', 'Initiative', place.total, move)];
}

function fightDials(fight: Fight): Dial<Fight>[] {
  const dial = dialsUnder<Fight>('The clock');
  if (fight.round === 0) return [];
  return [
    dial('round', 'Round', fight.round, (now, round) => ({ ...now, round }), { min: 1, max: MOST.steps }),
    ...fight.missiles.map((missile, at) =>
      dial(
        `missile:${at}`,
        `${shipWeapon(missile.shot.weapon).name} ${at + 1}, rounds to fly (0 removes it)`,
        missile.shot.roundsLeft,
        (now, roundsLeft) => ({
          ...now,
          missiles: now.missiles.flatMap((each) =>
            each !== missile ? each : roundsLeft ? { ...each, shot: { ...each.shot, roundsLeft } } : [],
          ),
        }),
        upTo(MOST_FLIGHT),
      ),
    ),
  ];
}

/** Every number of one combatant's that can be overruled, or with nobody named, those of the fight itself. */
export const dialsOf = (fight: Fight, who?: Id): Dial<Fight>[] =>
  who ? combatantDials(fight, who) : fightDials(fight);

export const overrule: Handler<'overrule'> = (fight, { who, values }, dice) => {
  const turned = dialsOf(fight, who).flatMap((dial) => {
    const value = values[dial.id];
    return value === undefined ? [] : { ...dial, value };
  });
  insist(turned.length > 0 && turned.length === Object.keys(values).length, 'There is no such number to change.');
  for (const { label, value, min, max } of turned) {
    insist(value >= min && value <= max, `${label} must be from ${figure(min)} to ${figure(max)}.`);
  }
  const changes = list(turned.map(({ label, value, options }) => `${label} to ${options?.[value] ?? figure(value)}`));
  const set = turned.reduce((now, dial) => dial.set(now, dial.value), fight);
  const after = tell(set, `${find(fight, who)?.name ?? 'The fight'}: the game master sets ${changes}.`);

  const ship = find(after, who);
  if (ship?.kind !== 'ship' || ship.vessel.fate) return after;
  // Damage from before the fight counts in its first round, and a repair counts at once.
  const battered = isBattered(ship.vessel) && (ship.vessel.battered || fight.round === 0);
  const vessel = settleFate({ ...ship.vessel, battered }, dice);
  if (!vessel.fate) return put(after, { ...ship, vessel });
  const text = `${ship.name}. ${list(ship.rules.describeDamage(vessel))}.`;
  return tell(put(after, withVessel(ship, vessel)), text, '/rules/starship-combat/#losing-a-ship');
};
