import { writeWorking } from '../../dice/working.ts';
import { count, figure, signed } from '../../text/format.ts';
import type { SkillRoll } from '../core/skill-roll.ts';
import { writeRoll } from '../core/write-roll.ts';
import { describeHealth, woundOf } from '../wounds/health.ts';
import type { Critical } from './critical-hit.ts';
import { readAs } from './critical-table.ts';
import { shipWeapon } from './ship-weapons.ts';
import type { Strike } from './strike.ts';
import {
  accelerationOf,
  BATTERED_PENALTY,
  FAULT_PENALTY,
  type Fate,
  HELM,
  helmOf,
  isBattered,
  SYSTEMS,
  type System,
  type Vessel,
} from './vessel.ts';

export const describeAim = (roll: SkillRoll): string => `${roll.success ? 'On target' : 'Miss'}: ${writeRoll(roll)}.`;

const describeCritical = (hit: Critical): string =>
  `Critical: ${writeWorking(hit.terms)}${readAs(hit)}, ${hit.row.name.toLowerCase()}. ${hit.outcome}`;

function describeFate(fate: Fate): string {
  if (fate.kind !== 'breaking-up') return fate.kind === 'exploded' ? 'Exploded, with all aboard' : 'Broken up';
  return `Breaking up: ${fate.roundsLeft > 0 ? count(fate.roundsLeft, 'round') : 'only this round'} to abandon ship`;
}

/** A line for each thing that happened as a shot arrived. */
export function describeStrike({ tries, penetration, criticals, vessel }: Strike): string[] {
  const lines = tries.map((roll) => `${roll.name} roll ${roll.success ? 'succeeds' : 'fails'}: ${writeRoll(roll)}.`);
  if (!penetration) return lines;
  const { terms, damage } = penetration;
  if (terms.length > 0) lines.push(`Damage: ${writeWorking(terms)}.${damage > 0 ? '' : ' The armour holds.'}`);
  return [...lines, ...criticals.map(describeCritical), ...(vessel.fate ? [`${describeFate(vessel.fate)}.`] : [])];
}

function describeFault(vessel: Vessel, system: System): string {
  if (system === 'engine') return `Engine damaged: ${figure(accelerationOf(vessel))} kph a round`;
  if (system === 'communications') return 'Communications out';
  const rolls = { thrusters: 'manoeuvres', sensors: 'firing', gravity: 'physical rolls' }[system];
  return `Damaged ${system}: ${signed(vessel.faults[system] * FAULT_PENALTY[system])} to ${rolls}`;
}

/** Everything that is wrong aboard, a phrase for each. */
export function describeDamage(vessel: Vessel): string[] {
  if (vessel.fate) return [describeFate(vessel.fate)];
  const battered = `Under half hull: ${signed(BATTERED_PENALTY)} to every roll${vessel.battered ? '' : ' from next round'}`;
  const helm = helmOf(vessel);
  return [
    ...(isBattered(vessel) ? [battered] : []),
    ...(helm?.at === HELM ? [] : [`${helm?.name ?? 'Nobody'} at the helm`]),
    ...SYSTEMS.flatMap((system) => (vessel.faults[system] > 0 ? describeFault(vessel, system) : [])),
    ...vessel.mounts.flatMap(({ wrecked, weapon, facing }) =>
      wrecked ? `${shipWeapon(weapon).name} (${facing}) destroyed` : [],
    ),
    ...vessel.crew.flatMap((hand) => [
      ...(woundOf(hand).id === 'unhurt' ? [] : [`${hand.name}: ${describeHealth(hand)}`]),
      ...(hand.dizzy.length > 0 ? [`${hand.name} is dizzy`] : []),
    ]),
  ];
}
