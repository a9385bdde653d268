import type { JSX } from 'preact';
import { chanceOf, meanOf, odds } from '../../../dice/odds.ts';
import { totalOf } from '../../../dice/working.ts';
import { count, figure, percent, signed } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Problems } from '../../../ui/Problems.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Select } from '../../../ui/Select.tsx';
import { type Bound, useForm } from '../../../ui/use-form.ts';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { materialsProblems, purchaseTerms, RESTRICTIONS, wealthCheck } from '../rules/materials.ts';

/** The purchase DC and the Wealth check. The bound value is the prototype modifier taken on for cheap materials. */
export function MaterialsPanel({ value, onChange }: Bound<number>): JSX.Element {
  const { values, bind } = useForm({ baseDc: 20, levelsAbove: 0, restriction: 0, wealth: 7 });
  const terms = purchaseTerms(values);
  const dc = totalOf(terms);
  const rule = wealthCheck.bind(undefined, dc, values.wealth);
  const checks = odds(rule);
  return (
    <>
      <div class="readouts">
        <Readout label="Purchase DC" name="dc">
          {figure(dc)}
        </Readout>
        <Readout label="Chance to afford" name="afford">
          {percent(chanceOf(checks, ({ cheap }) => cheap === 0))}
        </Readout>
        <Readout label="Average if you settle" name="cheap" unit="modifier">
          {signed(meanOf(checks, ({ cheap }) => cheap))}
        </Readout>
      </div>
      <Working label="Purchase DC" terms={terms} />
      <div class="fields">
        <NumberField label="Base purchase DC" min={0} max={200} {...bind('baseDc')} />
        <NumberField label="Wealth bonus" min={0} max={200} modifier {...bind('wealth')} />
        <NumberField label="Progress Levels up" min={0} max={9} {...bind('levelsAbove')} />
        <Select label="Black market" options={RESTRICTIONS} {...bind('restriction')} />
      </div>
      <Problems problems={materialsProblems(values)} />
      <Roller
        title="Wealth check"
        action="Go shopping"
        inputs={values}
        rule={rule}
        describe={({ total, cheap }) =>
          `${total} against DC ${dc}, after ${count(dc, 'hour')}: ${cheap ? 'too dear' : 'bought'}`
        }
        onRoll={() => onChange(0)}
      >
        {({ cheap }) =>
          cheap > 0 && (
            <div class="actions">
              <Button pressed={value === cheap} onClick={() => onChange(value === cheap ? 0 : cheap)}>
                Settle for cheaper materials: {signed(cheap)}
              </Button>
            </div>
          )
        }
      </Roller>
    </>
  );
}
