import type { ComponentChildren } from 'preact';
import { DIZZINESS } from '../../rules/starships/crew.ts';
import {
  BRIDGE_DAMAGE,
  CRITICAL_LOSS,
  CRITICALS,
  type CriticalId,
  ENGINE_REPAIR,
  LIFE_SUPPORT_TASK,
} from '../../rules/starships/critical-table.ts';
import { FAULT_PENALTY } from '../../rules/starships/vessel.ts';
import { signed } from '../../text/format.ts';
import { Roll } from '../../ui/Roll.tsx';
import type { TableProps } from '../../ui/Table.tsx';

const EFFECTS: Readonly<Record<CriticalId, ComponentChildren>> = {
  engine: (
    <>
      A third off acceleration and top speed. Repair: <Roll of={ENGINE_REPAIR.days} /> days,{' '}
      <Roll of={ENGINE_REPAIR.thousands} /> thousand credits.
    </>
  ),
  thrusters: `${signed(FAULT_PENALTY.thrusters)} to the helmsman’s manoeuvres.`,
  'life-support': `Duty crew pass an ${LIFE_SUPPORT_TASK.name} Strength (or Stamina) roll or are dizzy: ${signed(DIZZINESS.penalty)} to skill rolls for ${DIZZINESS.rounds} rounds.`,
  sensors: `Offline: ${signed(FAULT_PENALTY.sensors)} to firing.`,
  bridge: (
    <>
      Everyone there passes an Agility roll or takes <Roll of={BRIDGE_DAMAGE} /> damage.
    </>
  ),
  gravity: `All are weightless: ${signed(FAULT_PENALTY.gravity)} to physical rolls.`,
  armour: `That facing loses ${CRITICAL_LOSS.armour} point.`,
  hull: `Lose ${CRITICAL_LOSS.hull} more points.`,
  weapon: `One on that facing is destroyed, at random. If there is none, lose ${CRITICAL_LOSS.armour} armour.`,
  communications: 'No signal in or out.',
  'roll-twice': 'If this comes up again, it does nothing.',
  'no-effect': 'A lucky escape.',
};

export const CRITICAL_TABLE: TableProps = {
  id: 'critical-table',
  caption: 'Critical hits',
  columns: ['Total', 'Result'],
  rows: CRITICALS.map(({ id, name }, at) => ({
    id: `critical-${id}`,
    cells: [
      at + 1,
      <>
        <b>{name}.</b> {EFFECTS[id]}
      </>,
    ],
  })),
};
