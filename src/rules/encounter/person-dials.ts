import { weaponState, withWeapon } from '../combat/footing.ts';
import { COVER, TOTAL_COVER } from '../combat/situation.ts';
import { ATTACK_SKILLS, type AttackSkill } from '../combat/weapons.ts';
import { MEDICAL_AIDS, SCOPES } from '../equipment/aids.ts';
import { ARMOUR } from '../equipment/armour.ts';
import { withTotals } from '../wounds/damage.ts';
import { conditionOf, type Health, type Vitals, woundOf } from '../wounds/health.ts';
import type { Training } from './actions.ts';
import { armsOf, GRENADES, shotsHeld, withShots } from './arms.ts';
import { type Person, withFighter } from './combatants.ts';
import { type Dial, type DialMaker, dialsUnder, upTo } from './dial.ts';
import { PERILS, perilOf } from './harm.ts';
import { LIMITS } from './limits.ts';

/** A clock as the table counts it: the rounds still to end, this one included, and 0 for one that is not running. */
const reading = (clock: number | undefined): number => (clock === undefined ? 0 : clock + 1);

/** The dials of anyone's body, on foot or in a crew. Only the clocks that their wounds allow are offered. */
export function healthDials<T>(
  dial: DialMaker<T>,
  now: Vitals,
  change: (owner: T, to: (body: Vitals) => Health) => T,
): Dial<T>[] {
  const total = (key: 'damage' | 'stun', label: string): Dial<T> =>
    dial(
      key,
      label,
      now.health[key],
      (owner, value) => change(owner, (body) => withTotals(body, { [key]: value })),
      LIMITS.tally,
    );
  const clock = (key: 'outFor' | 'diesIn' | 'retryIn', id: string, label: string): Dial<T> =>
    dial(id, label, reading(now.health[key]), (owner, value) =>
      change(owner, ({ st, health }) =>
        withTotals({ st, health: { ...health, [key]: value ? value - 1 : undefined } }, {}),
      ),
    );
  const { id } = woundOf(now);
  const revive = (owner: T, value: number): T => change(owner, ({ health }) => ({ ...health, expired: value === 0 }));
  return [
    total('damage', 'Damage taken'),
    total('stun', 'Stun taken'),
    ...(id === 'badly-wounded' ? [clock('outFor', 'out-for', 'Rounds unconscious')] : []),
    ...(id === 'potentially-fatal'
      ? [clock('diesIn', 'dies-in', 'Rounds to live, counting this one (0 is stable)')]
      : []),
    ...(now.health.retryIn === undefined ? [] : [clock('retryIn', 'retry-in', 'Rounds until first aid')]),
    ...(conditionOf(now) === 'dead' && now.health.expired
      ? [dial('spared', 'Fate', 0, revive, ['Dead', 'Spared'])]
      : []),
  ];
}

function stateDials(person: Person): Dial<Person>[] {
  const [dial, tactic] = [dialsUnder<Person>('Condition'), dialsUnder<Person>('Defence, aim and cover')];
  const footing = (key: 'dodge' | 'debt' | 'aim' | 'busy', label: string, make = tactic): Dial<Person> =>
    make(key, label, person.footing[key], (each, value) => ({
      ...each,
      footing: { ...each.footing, [key]: value },
      aimingAt: each.aimingAt ?? each.foe,
    }));
  const stance = (key: 'running' | 'prone', label: string): Dial<Person> =>
    tactic(key, label, Number(Boolean(person[key])), (each, on) => ({ ...each, [key]: on === 1 }), ['No', 'Yes']);
  const covers = [0, ...COVER.map(({ hidden }) => hidden), TOTAL_COVER];
  const peril = perilOf(person.peril);
  return [
    ...healthDials(dial, person.fighter, (each, to) => withFighter(each, { health: to(each.fighter) })),
    footing('debt', 'Owed for defending'),
    footing('dodge', 'Standing dodge'),
    footing('aim', 'Rounds of aiming'),
    footing('busy', 'Turns to lose', dial),
    stance('running', 'Running'),
    stance('prone', 'Lying prone'),
    tactic(
      'cover',
      'In cover',
      covers.findLastIndex((hidden) => hidden <= (person.cover ?? 0)),
      (each, at) => ({ ...each, cover: covers[at] }),
      covers.map((hidden) => (hidden ? `${hidden}%` : 'No')),
    ),
    dial(
      'peril',
      'Hazard',
      peril ? PERILS.indexOf(peril) + 1 : 0,
      (each, at) => ({ ...each, peril: PERILS[at - 1]?.hazard }),
      ['None', ...PERILS.map(({ name }) => name)],
    ),
  ];
}

const TRAINING: Readonly<Record<keyof Training, string>> = {
  medicine: 'Medicine',
  drive: 'Drive',
  'pilot-helicopter': 'Pilot (Helicopter)',
  'pilot-jet': 'Pilot (Jet)',
};

function skillDials({ fighter, training }: Person): Dial<Person>[] {
  const dial = dialsUnder<Person>('Stats and skills');
  const strength = (each: Person, st: number): Person =>
    withFighter(each, {
      st,
      endurance: each.fighter.endurance === each.fighter.st ? st : Math.max(st, each.fighter.endurance),
      health: withTotals({ st, health: each.fighter.health }, {}),
    });
  return [
    dial('ag', 'Agility', fighter.ag, (each, ag) => withFighter(each, { ag }), LIMITS.stat),
    dial('st', 'Strength', fighter.st, strength, LIMITS.stat),
    dial(
      'endurance',
      'Strength or Stamina',
      fighter.endurance,
      (each, endurance) => withFighter(each, { endurance }),
      LIMITS.level,
    ),
    ...Object.entries(ATTACK_SKILLS).map(([id, name]) =>
      dial(
        id,
        name,
        fighter.skills[id as AttackSkill] ?? 0,
        (each, level) => withFighter(each, { skills: { ...each.fighter.skills, [id]: level || undefined } }),
        LIMITS.level,
      ),
    ),
    ...Object.entries(TRAINING).map(([id, name]) =>
      dial(
        id,
        name,
        training[id as keyof Training] ?? 0,
        (each, level) => ({ ...each, training: { ...each.training, [id]: level } }),
        LIMITS.level,
      ),
    ),
  ];
}

function kitDials(person: Person): Dial<Person>[] {
  const dial = dialsUnder<Person>('Weapons and kit');
  const { fighter, footing, eases } = person;
  const guns = armsOf(person).filter(({ ammo }) => ammo);
  return [
    ...[...guns, ...GRENADES].map((arm) =>
      dial(
        `shots:${arm.id}`,
        arm.ammo ? `${arm.name}, shots` : `${arm.name}s`,
        shotsHeld(person, arm) ?? 0,
        (each, shots) => withShots(each, arm, shots),
        arm.ammo ? upTo(arm.ammo) : undefined,
      ),
    ),
    ...guns.map((arm) =>
      dial(`idle:${arm.id}`, `${arm.name}, turns out of action`, weaponState(footing, arm).idle, (each, idle) => ({
        ...each,
        footing: withWeapon(each.footing, arm, { ...weaponState(each.footing, arm), idle }),
      })),
    ),
    dial(
      'scope',
      'Scope',
      SCOPES.findIndex(({ id }) => id === fighter.scope) + 1,
      (each, at) => withFighter(each, { scope: SCOPES[at - 1]?.id }),
      ['None', ...SCOPES.map(({ name }) => name)],
    ),
    dial('eases', 'Medical gear', eases, (each, value) => ({ ...each, eases: value }), [
      'None',
      ...MEDICAL_AIDS.map(({ name }) => name),
    ]),
    ...ARMOUR.map(({ id, name, covers }) =>
      dial(
        id,
        name,
        Number(fighter.armour.includes(covers)),
        (each, worn) =>
          withFighter(each, {
            armour: [...each.fighter.armour.filter((part) => part !== covers), ...(worn ? [covers] : [])],
          }),
        ['None', 'Worn'],
      ),
    ),
  ];
}

export const personDials = (person: Person): Dial<Person>[] => [
  ...stateDials(person),
  ...skillDials(person),
  ...kitDials(person),
];
