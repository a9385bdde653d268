import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkMalfunction, FAULTS, type Malfunction, RISKY_FACE } from '../../rules/combat/malfunction.ts';
import { WEAPONS, type WeaponId, weapon } from '../../rules/combat/weapons.ts';
import { Select } from '../../ui/Select.tsx';
import { describeMalfunction } from '../../widgets/attack/describe-attack.ts';
import { Roller } from '../../widgets/roller/Roller.tsx';
import type { TableRollerProps } from './table-rollers.ts';

const GUNS = WEAPONS.filter(({ family }) => FAULTS[family]);
const ROWS = Object.entries(FAULTS).flatMap(([family, { results }]) => results.map(({ faces }) => ({ family, faces })));

export function MalfunctionRoller({ onRows }: TableRollerProps): JSX.Element {
  const [id, setId] = useState<WeaponId>('slug-pistol');
  const gun = weapon(id);
  const rowsOf = ({ face }: Malfunction): number[] =>
    ROWS.flatMap(({ family, faces }, at) => (family === gun.family && faces.includes(face) ? at : []));
  return (
    <>
      <Select label="Gun" bare options={GUNS} value={id} onChange={setId} />
      <Roller
        title={`${gun.name} check`}
        inputs={id}
        // An extra shot on the worst face calls for the check, whatever the gun.
        rule={(dice) => checkMalfunction(gun, 1, RISKY_FACE, dice) as Malfunction}
        describe={describeMalfunction}
        onRoll={({ result }) => onRows(rowsOf(result))}
        onClear={() => onRows([])}
      />
    </>
  );
}
