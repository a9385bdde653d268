import type { Dice } from '../../dice/dice.ts';
import { afterTurn } from '../combat/footing.ts';
import { endRound } from '../wounds/damage.ts';
import { conditionOf, describeHealth, type Vitals } from '../wounds/health.ts';
import { type Combatant, isPresent, withFighter } from './combatants.ts';
import { allOf, type Fight, type Line } from './fight.ts';
import { suffer } from './harm.ts';

/** Anyone with no clock running stays the same object, so that their row is not redrawn. */
function tick(each: Combatant, { rules }: Fight): Combatant {
  if (each.kind === 'ship') return { ...each, vessel: each.rules.endRound(each.vessel), volleys: {} };
  if (each.kind === 'vehicle') {
    const guns = each.guns.map((gun) => ({ ...gun, footing: afterTurn(gun.footing, rules) }));
    return guns.length > 0 ? { ...each, guns } : each;
  }
  const health = endRound(each.fighter);
  return health === each.fighter.health ? each : withFighter(each, { health });
}

const aboard = (each: Combatant): readonly (Vitals & { readonly name: string })[] =>
  each.kind === 'person' ? [each.fighter] : each.kind === 'ship' ? each.vessel.crew : [];

function news(before: Combatant, after: Combatant): Line[] {
  const was = aboard(before).map(conditionOf);
  const lines = aboard(after).flatMap((body, at): Line[] => {
    const now = conditionOf(body);
    if (now === was[at]) return [];
    const who = after.kind === 'ship' ? `${body.name}, aboard ${after.name},` : body.name;
    const text = now === 'dead' ? `${who} dies.` : `${who} comes round: ${describeHealth(body)}.`;
    return [{ text, rule: '/rules/wounds/#wound-levels' }];
  });
  if (after.kind !== 'ship' || before.kind !== 'ship' || before.vessel.fate?.kind !== 'breaking-up') return lines;
  const [fate] = after.rules.describeDamage(after.vessel);
  return fate ? [...lines, { text: `${after.name}. ${fate}.`, rule: '/rules/starship-combat/#losing-a-ship' }] : lines;
}

/** Fire and want of air do their damage, and then every clock runs. */
export function endOfRound(fight: Fight, dice: Dice): Fight {
  const hurt = allOf(fight, 'person').reduce(
    (after, each) => (each.peril && isPresent(each) ? suffer(after, each.id, each.peril, dice) : after),
    fight,
  );
  const combatants = hurt.combatants.map((each) => tick(each, fight));
  const lines = hurt.combatants.flatMap((each, at) => news(each, combatants[at] ?? each));
  return { ...hurt, combatants, told: [...hurt.told, ...lines] };
}

export function startOfRound(fight: Fight, dice: Dice): Fight {
  const begun = { ...fight, round: fight.round + 1, done: [] };
  return allOf(fight, 'ship')[0]?.rules.flyMissiles(begun, dice) ?? begun;
}
