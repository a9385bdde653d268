import { sumOf } from '../../dice/working.ts';
import { count, figure } from '../../text/format.ts';
import { describeHealth } from '../wounds/health.ts';
import type { Attack, AttackResult } from './attack.ts';
import { partName } from './hit-location.ts';
import type { Malfunction } from './malfunction.ts';
import type { Scatter } from './scatter.ts';

const DIRECTIONS = { short: 'short', left: 'to the left', right: 'to the right', long: 'long' } as const;

/** "4 m to the left". */
export const describeScatter = ({ metres, direction }: Scatter): string =>
  `${figure(metres)} m ${DIRECTIONS[direction]}`;

export const describeMalfunction = ({ name, rounds }: Malfunction): string =>
  rounds > 0 ? `${name}: out of action for ${count(rounds, 'round')}` : `No ${name.toLowerCase()}`;

function describeAim({ strikes }: AttackResult): string {
  const [only] = strikes;
  if (!only || strikes.length > 1) {
    return `${count(strikes.filter(({ roll }) => roll.success).length, 'hit')} out of ${strikes.length}`;
  }
  if (only.scatter) return `Lands ${describeScatter(only.scatter)}`;
  if (!only.roll.success) return 'Miss';
  return only.damage?.part ? `Hit to the ${partName(only.damage.part)}` : 'On target';
}

/** "Hit to the head: 9 damage. Badly Wounded." */
export function describeAttack({ target, weapon }: Attack, result: AttackResult): string {
  const harms = result.strikes.flatMap(({ damage }) => damage ?? []);
  const total = sumOf(harms, ({ damage }) => damage);
  const aim = describeAim(result);
  const lines =
    harms.length > 0 && weapon.burst !== 'smoke'
      ? [`${aim}: ${total} ${harms[0]?.stun ? 'stun' : 'damage'}`, describeHealth({ ...target, health: result.health })]
      : [aim];
  return `${[...lines, ...(result.stoppage ? [describeMalfunction(result.stoppage)] : [])].join('. ')}.`;
}
