import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { criticalHit } from '../../rules/starships/critical-hit.ts';
import { FACINGS, type FacingId } from '../../rules/starships/facings.ts';
import { LENGTH } from '../../rules/starships/size.ts';
import { bareHull } from '../../rules/starships/starship.ts';
import { commission } from '../../rules/starships/vessel.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { list, signed } from '../../text/format.ts';
import { Select } from '../../ui/Select.tsx';
import { Roller } from '../../widgets/roller/Roller.tsx';
import type { TableRollerProps } from './table-rollers.ts';

const OPTIONS = FACINGS.map(({ id, name, critical }) => ({ id, name: `${name} facing (${signed(critical)})` }));

/** Search knows no ship. With nobody and nothing aboard, only the table's own dice are rolled. */
const EMPTY_SHIP = commission(bareHull(LENGTH.shortest), []);

export function CriticalRoller({ onRows }: TableRollerProps): JSX.Element {
  const rules = useHouseRules();
  const [facing, setFacing] = useState<FacingId>('port');
  return (
    <>
      <Select label="Facing hit" bare options={OPTIONS} value={facing} onChange={setFacing} />
      <Roller
        title={`Critical hit, ${facing}`}
        inputs={[facing, rules]}
        rule={(dice) => criticalHit(EMPTY_SHIP, facing, rules, dice).criticals}
        describe={(rolls) => list(rolls.map(({ number, row }) => `${row.name} (${number})`))}
        onRoll={({ result }) => onRows(result.map(({ number }) => number - 1))}
        onClear={() => onRows([])}
      />
    </>
  );
}
