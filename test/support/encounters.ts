import { facesOf, play } from '../../src/dice/dice.ts';
import { READY_MADE } from '../../src/rules/character/ready-made.ts';
import { arsenal } from '../../src/rules/combat/arsenal.ts';
import { SCATTER_DIRECTIONS } from '../../src/rules/combat/scatter.ts';
import { WEAPONS } from '../../src/rules/combat/weapons.ts';
import { act } from '../../src/rules/encounter/act.ts';
import { armsOf, mountedArms } from '../../src/rules/encounter/arms.ts';
import { isPresent } from '../../src/rules/encounter/combatants.ts';
import { EMPTY_ENCOUNTER, withStep } from '../../src/rules/encounter/encounter.ts';
import { extraRecruit } from '../../src/rules/encounter/extras.ts';
import { allOf, find } from '../../src/rules/encounter/fight.ts';
import { PERILS } from '../../src/rules/encounter/harm.ts';
import { dialsOf } from '../../src/rules/encounter/overrule.ts';
import { recruitOf } from '../../src/rules/encounter/recruits.ts';
import { tryAction } from '../../src/rules/encounter/reducer.ts';
import { timelineOf } from '../../src/rules/encounter/timeline.ts';
import { HOUSE_RULE_IDS } from '../../src/rules/house-rules.ts';
import { averageHand } from '../../src/rules/starships/crew.ts';
import { FACING_IDS } from '../../src/rules/starships/facings.ts';
import { STOCK_SHIPS } from '../../src/rules/starships/stock-ships.ts';
import { HEAVY_WEAPONS } from '../../src/rules/vehicles/heavy-weapons.ts';
import { VEHICLES } from '../../src/rules/vehicles/models.ts';
import { needsFirstAid } from '../../src/rules/wounds/first-aid.ts';
import { seededDraw } from './dice.ts';

/** Random choices, all from one stream of faces. */
function chooser(draw) {
  const upTo = (most) => draw({ count: 1, sides: most + 1 })[0] - 1;
  return { upTo, pick: (items) => items[upTo(items.length - 1)], chance: (percent) => upTo(99) < percent };
}

const anyRules = ({ chance }) => Object.fromEntries(HOUSE_RULE_IDS.filter(() => chance(30)).map((id) => [id, true]));

function anyRecruit(kind, { upTo, pick, chance }) {
  if (kind === 'vehicle') return { kind, model: pick(VEHICLES).id, kph: upTo(90), fitted: pick(HEAVY_WEAPONS).id };
  if (kind === 'ship') {
    const crew = ['Helmsman', 'Gunner 1', 'Gunner 2'].map((name) => averageHand(name, 4 + upTo(5)));
    return { kind, design: pick(STOCK_SHIPS).ship, crew };
  }
  const extra = { ag: 3 + upTo(4), st: 3 + upTo(4), level: 4 + upTo(6), weapon: pick(WEAPONS).id };
  return chance(40) ? recruitOf(pick(READY_MADE), {}) : extraRecruit('Pirate', extra);
}

function anyAttack(fight, person, { upTo, pick, chance }) {
  const ground = allOf(fight, 'person', 'vehicle');
  const own = [...mountedArms(fight, person), ...armsOf(person)];
  const weapon = pick(own.length > 0 && chance(85) ? own : arsenal());
  const bystander = () => ({
    who: pick(ground).id,
    direction: pick(SCATTER_DIRECTIONS).id,
    metres: upTo(9),
    dives: chance(50),
  });
  return {
    do: 'attack',
    target: pick(ground).id,
    weapon: weapon.id,
    situation: {
      distance: 1 + upTo(30),
      ...(chance(30) && { attacks: 2 + upTo(1) }),
      ...(chance(40) && { defence: { kind: pick(['dodge', 'parry']), points: upTo(5) } }),
      ...(chance(15) && { stun: true }),
      ...(chance(30) && { dives: true, smoke: chance(30) }),
    },
    ...(weapon.blast && { near: Array.from({ length: upTo(3) }, bystander), throwerDives: chance(50) }),
  };
}

/** Something for whoever has the turn to try. It may well be refused. */
function anyDeed(fight, choose) {
  const { upTo, pick, chance } = choose;
  const acting = find(fight, fight.turn);
  const other = pick(allOf(fight, acting.kind)).id;
  if (chance(8))
    return pick([
      { do: 'roll', modifier: -upTo(3) },
      { do: 'roll', level: 6 },
      { do: 'contest', rival: other },
    ]);
  if (acting.kind === 'person') {
    const reload = { do: 'reload', weapon: acting.weapon ?? 'slug-pistol' };
    return chance(65)
      ? anyAttack(fight, acting, choose)
      : pick([{ do: 'aim', target: other }, { do: 'first-aid', patient: other }, reload]);
  }
  const weapon = pick(acting.vessel.mounts)?.weapon ?? 'light-laser';
  const patient = acting.vessel.crew.findIndex(needsFirstAid);
  if (patient >= 0 && chance(50))
    return { do: 'crew-aid', who: acting.id, patient, level: 6, ...(chance(50) && { medic: upTo(2) }) };
  if (patient === 0 && chance(50)) return { do: 'relieve', gunner: 1 + upTo(1), level: 5 };
  if (chance(80)) return { do: 'fire', target: other, weapon, gunner: 1 + upTo(1), actions: 1 + upTo(1) };
  return {
    do: 'position',
    who: acting.id,
    other,
    distance: upTo(12_000),
    facing: pick(FACING_IDS),
    otherFacing: pick(FACING_IDS),
  };
}

/** Something for the game master to try. */
function anyRuling(fight, choose) {
  const { upTo, pick, chance } = choose;
  const who = pick(fight.combatants).id;
  const vehicle = pick(allOf(fight, 'vehicle'))?.id;
  const subject = chance(90) ? who : undefined;
  const dial = pick(dialsOf(fight, subject));
  const overrule = {
    do: 'overrule',
    who: subject,
    values: { [dial.id]: dial.min + upTo(Math.min(14, dial.max - dial.min)) },
  };
  const causes = [
    { kind: 'falling', metres: upTo(12) },
    { kind: 'collision', kph: upTo(40) },
    { kind: 'damage', damage: upTo(12), stun: chance(50) },
    { kind: 'explosion' },
    pick(PERILS).hazard,
  ];
  return pick([
    overrule,
    overrule,
    { do: 'harm', victims: [who], cause: pick(causes) },
    { do: 'board', who, vehicle, drives: chance(70) },
    { do: 'speed', who: vehicle ?? who, kph: upTo(120) },
    {
      do: 'crash',
      who: vehicle ?? who,
      ...(chance(50) && { into: who, approach: pick(['head-on', 'side-on', 'from-behind']) }),
    },
    pick([
      { do: 'give-turn', who },
      { do: 'remove', who },
      { do: 'house-rules', rules: anyRules(choose) },
    ]),
  ]);
}

/**
 * The saved data of a random encounter of exactly this many steps, the same for the same seed. The fallen are replaced
 * now and then, so it ends with about this many combatants and a fight still to play. `kinds` are dealt out in turn.
 */
export function randomEncounter({
  seed = 1,
  combatants = 10,
  steps = 100,
  kinds = ['person', 'person', 'ship', 'person', 'vehicle'],
} = {}) {
  const draw = seededDraw(seed);
  const choose = chooser(draw);
  const { pick, chance } = choose;
  const vacancies = Array.from({ length: combatants }, (_, at) => kinds[at % kinds.length]);

  function propose(fight) {
    if (vacancies.length > 0)
      return { do: 'add', recruit: anyRecruit(vacancies.shift(), choose), side: pick(['players', 'opponents']) };
    if (fight.round === 0) return { do: 'begin' };
    const lost = fight.combatants.find((each) => !isPresent(each));
    if (lost && chance(15)) return { do: 'remove', who: lost.id };
    if (chance(12)) return anyRuling(fight, choose);
    return !fight.turn || chance(fight.acted ? 75 : 10) ? { do: 'next' } : anyDeed(fight, choose);
  }

  let encounter = { ...EMPTY_ENCOUNTER, name: `Random encounter ${seed}`, houseRules: anyRules(choose) };
  while (encounter.steps.length < steps) {
    const { fight, fault } = timelineOf(encounter, act);
    if (fault) throw new Error(fault);
    const action = propose(fight);
    if (tryAction(fight, action, act).refusal) continue;
    if (action.do === 'remove') vacancies.push(find(fight, action.who).kind);
    encounter = withStep(encounter, action, facesOf(play((dice) => act(fight, action, dice), draw).throws));
  }
  return JSON.parse(JSON.stringify(encounter));
}

/** The same as a record, ready for `stock`. */
export const encounterRecord = (options = {}) => ({
  format: 'lazarus',
  kind: 'encounter',
  version: 1,
  id: 'random-encounter',
  saved: 1798880000000,
  data: randomEncounter(options),
});
