import type { Dice } from '../../dice/dice.ts';
import { rollFormula } from '../../dice/formula.ts';
import { count, figure, signed } from '../../text/format.ts';
import { difficultyTerm } from '../core/difficulty.ts';
import { levelTerm, type SkillRoll, skillRoll } from '../core/skill-roll.ts';
import { writeRoll } from '../core/write-roll.ts';
import { afterHarm } from '../wounds/damage.ts';
import { canAct, describeHealth, isDead } from '../wounds/health.ts';
import { DIZZINESS, type Hand, handTerms } from './crew.ts';
import {
  BRIDGE_DAMAGE,
  CRITICAL_LOSS,
  type CriticalId,
  LIFE_SUPPORT_TASK,
  rollEngineRepair,
} from './critical-table.ts';
import type { FacingId } from './facings.ts';
import { type ShipWeaponId, shipWeapon } from './ship-weapons.ts';
import {
  accelerationOf,
  FAULT_PENALTY,
  faultTerm,
  type System,
  topSpeedOf,
  type Vessel,
  withFaults,
  withMount,
  workingOn,
} from './vessel.ts';

/** The ship afterwards, and what happened to her. */
type Aftermath = readonly [Vessel, string];
type Effect = (vessel: Vessel, facing: FacingId, dice: Dice) => Aftermath;

const damaged = (vessel: Vessel, system: System): Vessel => withFaults(vessel, system, vessel.faults[system] + 1);

const hamper =
  (system: keyof typeof FAULT_PENALTY, rolls: string): Effect =>
  (vessel) => {
    const after = damaged(vessel, system);
    return [after, `${rolls} are at ${signed(after.faults[system] * FAULT_PENALTY[system])} until repairs are made.`];
  };

/** Puts each hand through something. One whom it passes by gives nothing. */
function eachHand(vessel: Vessel, ordeal: (hand: Hand) => readonly [Hand, string] | undefined): Aftermath {
  const results = vessel.crew.map((hand) => ordeal(hand) ?? ([hand, ''] as const));
  const lines = results.flatMap(([, line]) => line || []);
  return [{ ...vessel, crew: results.map(([hand]) => hand) }, lines.join(' ') || 'Nobody is there to feel it.'];
}

const tried = ({ name }: Hand, roll: SkillRoll): string => `${name} ${writeRoll(roll)},`;

const loseArmour: Effect = (vessel, facing) => {
  const left = Math.max(0, vessel.armour[facing] - CRITICAL_LOSS.armour);
  return [
    { ...vessel, armour: { ...vessel.armour, [facing]: left } },
    vessel.armour[facing] > 0 ? `The ${facing} armour drops to ${left}.` : `There is no ${facing} armour left to lose.`,
  ];
};

/** What each row of the critical table does to a ship. */
export const CRITICAL_EFFECTS: Readonly<Record<CriticalId, Effect>> = {
  engine(vessel, _, dice) {
    const after = damaged(vessel, 'engine');
    return [
      after,
      `Acceleration falls to ${figure(accelerationOf(after))} kph and top speed to ${figure(topSpeedOf(after))} kph. Repairs will take ${rollEngineRepair(dice)}.`,
    ];
  },
  thrusters: hamper('thrusters', 'Manoeuvres'),
  'life-support': (vessel, _, dice) =>
    eachHand(vessel, (hand) => {
      if (!canAct(hand)) return undefined;
      const terms = [
        levelTerm(hand.endurance, 'Strength'),
        difficultyTerm(LIFE_SUPPORT_TASK.usual),
        ...handTerms(hand),
        faultTerm(vessel, 'gravity'),
      ];
      const roll = skillRoll(terms, dice, `${hand.name}, Strength`);
      if (roll.success) return [hand, `${tried(hand, roll)} and keeps a clear head.`];
      return [
        { ...hand, dizzy: [...hand.dizzy, DIZZINESS.rounds] },
        `${tried(hand, roll)} and is dizzy: ${signed(DIZZINESS.penalty)} for ${count(DIZZINESS.rounds, 'round')}.`,
      ];
    }),
  sensors: hamper('sensors', 'Scans stop, and rolls to fire'),
  bridge: (vessel, _, dice) =>
    eachHand(vessel, (hand) => {
      if (isDead(hand)) return undefined;
      const terms = [levelTerm(hand.agility, 'Agility')];
      const roll = canAct(hand) ? skillRoll(terms, dice, `${hand.name}, Agility`) : undefined;
      if (roll?.success) return [hand, `${tried(hand, roll)} and is unharmed.`];
      const damage = rollFormula(BRIDGE_DAMAGE, dice, `${hand.name}, damage`);
      const hurt = afterHarm(hand, { damage }, dice);
      return [
        hurt,
        `${roll ? `${tried(hand, roll)} and` : hand.name} takes ${damage} damage (${describeHealth(hurt)}).`,
      ];
    }),
  gravity: hamper('gravity', 'The crew are weightless: physical rolls'),
  armour: loseArmour,
  hull(vessel) {
    const hull = Math.max(0, vessel.hull - CRITICAL_LOSS.hull);
    return [{ ...vessel, hull }, `The hull loses ${CRITICAL_LOSS.hull} more points.`];
  },
  weapon(vessel, facing, dice) {
    const working = workingOn(vessel, facing);
    const at = working[working.length > 1 ? dice.roll(working.length, 'Which weapon') - 1 : 0];
    if (at === undefined) {
      const [after, line] = loseArmour(vessel, facing, dice);
      return [after, `That facing has no weapon to wreck. ${line}`];
    }
    const { name } = shipWeapon(vessel.mounts[at]?.weapon as ShipWeaponId);
    return [withMount(vessel, at, { wrecked: true }), `One ${facing} ${name.toLowerCase()} is destroyed.`];
  },
  communications: (vessel) => [damaged(vessel, 'communications'), 'The ship can neither send nor receive.'],
  'roll-twice': (vessel) => [vessel, 'This one came up again, so it does nothing.'],
  'no-effect': (vessel) => [vessel, 'Nothing vital is touched.'],
};
