import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BodyPart, PHYSICAL_BONUS, rollLocation } from '../../rules/combat/hit-location.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { signed } from '../../text/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { href } from '../../ui/href.ts';
import { Table } from '../../ui/Table.tsx';
import { Widget } from '../../ui/Widget.tsx';
import { Roller } from '../roller/Roller.tsx';
import { Body } from './Body.tsx';
import { describeLocation, locationTable } from './location-table.ts';
import './hit-location.css';

const KINDS = [
  { id: false, name: 'Ranged' },
  { id: true, name: `Physical (${signed(PHYSICAL_BONUS)})` },
];

/** The table beside the body. A roll lights the row and the part. */
export function HitLocation(): JSX.Element {
  const rules = useHouseRules();
  const [physical, setPhysical] = useState(false);
  const [struck, setStruck] = useState<BodyPart>();
  return (
    <Widget title="Hit location" class="locating">
      <div class="beside-body">
        <Table {...locationTable(physical, rules, struck)} />
        <Body struck={struck ? [struck] : []} />
      </div>
      <div class="no-print">
        <Choice label="Kind of attack" bare options={KINDS} value={physical} onChange={setPhysical} />
      </div>
      <Roller
        title="Hit location"
        inputs={[physical, rules]}
        rule={(dice) => rollLocation(physical, rules, dice)}
        describe={describeLocation}
        onRoll={({ result }) => setStruck(result.part)}
        onClear={() => setStruck(undefined)}
      >
        {({ total, offTable }) =>
          physical && (
            <p class="note">
              The die {signed(PHYSICAL_BONUS)} makes {total}.{' '}
              {offTable && (
                <>
                  That is past the end of the table, and{' '}
                  <a href={href('/rules/ranged-combat/#ruling-high-blows')}>our ruling</a> makes it the head.
                </>
              )}
            </p>
          )
        }
      </Roller>
    </Widget>
  );
}
