import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LOCATIONS, locationOf, PHYSICAL_BONUS, rollLocation } from '../../rules/combat/hit-location.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { signed } from '../../text/format.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { describeLocation } from '../../widgets/hit-location/location-table.ts';
import { Roller } from '../../widgets/roller/Roller.tsx';
import type { TableRollerProps } from './table-rollers.ts';

export function LocationRoller({ onRows }: TableRollerProps): JSX.Element {
  const rules = useHouseRules();
  const [physical, setPhysical] = useState(false);
  return (
    <>
      <Toggle label={`Brawling or Melee (${signed(PHYSICAL_BONUS)})`} value={physical} onChange={setPhysical} />
      <Roller
        title="Hit location"
        inputs={[physical, rules]}
        rule={(dice) => rollLocation(physical, rules, dice)}
        describe={describeLocation}
        onRoll={({ result }) => onRows([LOCATIONS.indexOf(locationOf(result.part))])}
        onClear={() => onRows([])}
      />
    </>
  );
}
