import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { totalOf } from '../../dice/working.ts';
import { nameOf } from '../../rules/character/character.ts';
import { enduranceLevel } from '../../rules/character/levels.ts';
import { AVERAGE_LEVEL, averageHand } from '../../rules/starships/crew.ts';
import { type CriticalHit, criticalHit } from '../../rules/starships/critical-hit.ts';
import { rowChances } from '../../rules/starships/critical-table.ts';
import { type FacingId, facingOf } from '../../rules/starships/facings.ts';
import { shipName } from '../../rules/starships/starship.ts';
import { commission } from '../../rules/starships/vessel.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { list, percent, signed } from '../../text/format.ts';
import { Fold } from '../../ui/Fold.tsx';
import { href } from '../../ui/href.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { Table } from '../../ui/Table.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { Roller } from '../roller/Roller.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import { CRITICAL_TABLE } from './critical-rows.tsx';
import { FacingDiagram } from './FacingDiagram.tsx';
import { useFleet } from './use-fleet.ts';

const describe = ({ criticals }: CriticalHit): string =>
  list(criticals.map(({ number, row }) => `${row.name} (${number})`));

/** The critical table for one facing, with each row's chance. A roll makes every roll that follows from it. */
export function CriticalTable(): JSX.Element {
  const rules = useHouseRules();
  const fleet = useFleet();
  const character = useReaderCharacter();
  const { values, bind } = useForm({
    facing: 'port' as FacingId,
    ship: fleet.own ?? 'raider',
    agility: character?.stats.ag ?? AVERAGE_LEVEL,
    st: character?.stats.st ?? AVERAGE_LEVEL,
  });
  const [lit, setLit] = useState<readonly number[]>([]);
  const { facing, agility, st } = values;
  const ship = fleet.ship(values.ship);
  const endurance = st === character?.stats.st ? enduranceLevel(character) : st;
  const hand = { ...averageHand(character ? nameOf(character) : 'The helmsman'), agility, st, endurance };
  const chances = rowChances(facing, rules);

  return (
    <Widget title="Critical hit">
      <div class="no-print">
        <FacingDiagram label="Facing hit" note={(id) => signed(facingOf(id).critical)} {...bind('facing')} />
      </div>
      <Roller
        title={`Critical hit, ${facing}`}
        action="Roll the critical"
        inputs={[values, rules]}
        rule={(dice) => criticalHit(commission(ship, [hand]), facing, rules, dice)}
        describe={describe}
        onRoll={({ result }) => setLit(result.criticals.map(({ number }) => number))}
        onClear={() => setLit([])}
      >
        {({ criticals }) =>
          criticals.map(({ terms, number, row, outcome }) => (
            <>
              <Working terms={terms} />
              {totalOf(terms) !== number && (
                <p class="note">
                  That is off the table, so by{' '}
                  <a href={href('/rules/starship-combat/#ruling-critical-overflow')}>our ruling</a> it takes the nearest
                  row.
                </p>
              )}
              <p>
                <b>{row.name}.</b> {outcome}
              </p>
            </>
          ))
        }
      </Roller>
      <Table
        {...CRITICAL_TABLE}
        columns={[...CRITICAL_TABLE.columns, { figures: facingOf(facing).name }]}
        rows={CRITICAL_TABLE.rows.map((row, at) => ({
          ...row,
          lit: lit.includes(at + 1),
          cells: [
            ...row.cells,
            <output aria-live="off" name={`chance-${at + 1}`}>
              {percent(chances[at] ?? 0)}
            </output>,
          ],
        }))}
      />
      <Fold title="Ship and crew" hint={`${shipName(ship)}; Agility ${agility}, Strength ${st}`}>
        <div class="fields">
          <Select label="Ship hit" broad options={fleet.options} {...bind('ship')} />
          <NumberField label="Crew’s Agility" min={1} max={30} {...bind('agility')} />
          <NumberField label="Crew’s Strength" min={1} max={30} {...bind('st')} />
        </div>
      </Fold>
    </Widget>
  );
}
