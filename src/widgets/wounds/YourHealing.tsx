import type { JSX } from 'preact';
import { woundedTo } from '../../rules/wounds/damage.ts';
import { recovery } from '../../rules/wounds/healing.ts';
import type { Vitals } from '../../rules/wounds/health.ts';
import { hitPoints } from '../../rules/wounds/hit-points.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { count, figure } from '../../text/format.ts';
import { Table } from '../../ui/Table.tsx';
import { Yours } from '../yours/Yours.tsx';

export function YourHealing(): JSX.Element {
  const rules = useHouseRules();
  const stay = (patient: Vitals): JSX.Element => {
    const { days, ending } = recovery(patient, 'hospital', rules);
    return <output>{ending === 'dead' ? 'Too late' : count(days, 'day')}</output>;
  };
  return (
    <Yours title="Your healing time">
      {({ stats: { st }, health }) => {
        const { badly, lowest } = hitPoints(st);
        const starts = [
          ['Worst Flesh Wound', badly + 1],
          ['Barely above zero', 1],
          ['At death’s door', lowest],
        ] as const;
        return (
          <Table
            caption="In hospital, back to full health"
            columns={['From', { figures: 'Stay' }]}
            rows={[
              { cells: ['As the sheet stands', stay({ st, health })] },
              ...starts.map(([name, left]) => ({ cells: [`${name} (${figure(left)})`, stay(woundedTo(left, st))] })),
            ]}
          />
        );
      }}
    </Yours>
  );
}
