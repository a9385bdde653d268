import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useDraft } from '../../../state/draft.ts';
import { count, percent, signed } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { href } from '../../../ui/href.ts';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { EXAMPLE_PROJECT, modifierTerms } from '../rules/build.ts';
import { forecast } from '../rules/forecast.ts';
import { Comparison } from './Comparison.tsx';
import { BOUNDS, BUILD, EXAMPLE_BUILD } from './kinds.ts';
import { MaterialsPanel } from './MaterialsPanel.tsx';
import { ProjectFields } from './ProjectFields.tsx';

export function ProjectPlanner(): JSX.Element {
  const { values, change } = useForm(EXAMPLE_PROJECT);
  const [cheap, setCheap] = useState(0);
  const log = useDraft(BUILD, EXAMPLE_BUILD);
  const project = { ...values, adjustment: Math.min(BOUNDS.adjustment.max, values.adjustment + cheap) };
  const [careful, rushed] = useMemo(
    () => [forecast(project, 'careful'), forecast(project, 'rushed')] as const,
    [JSON.stringify(project)],
  );
  const { value: usual, chance } = careful.likeliest;

  const begin = (): void => {
    log.saveNew({ name: 'New invention', project, checks: [] });
    location.assign(href('/other-games/blood-and-space/building/#build-log'));
  };

  return (
    <Widget title="Project planner">
      <div class="panes">
        <div class="stack">
          <p>
            A careful build most often takes{' '}
            <output name="likeliest">
              {count(usual.checks, 'check')} ({percent(chance)})
            </output>
            .
          </p>
          <Working label="Its prototype modifier" terms={modifierTerms(usual.checks, 0, project.adjustment)} />
          <Comparison
            ways={[
              { id: 'careful', name: 'Careful', ...careful },
              { id: 'rushed', name: 'Rushing every check', ...rushed },
            ]}
          />
        </div>
        <div class="stack">
          <p class="caption">The work</p>
          <ProjectFields project={values} change={change} />
          <p class="caption">The materials{cheap > 0 && `: cheap, ${signed(cheap)}`}</p>
          <MaterialsPanel value={cheap} onChange={setCheap} />
        </div>
      </div>
      <div class="actions no-print">
        <Button onClick={begin}>Start a build log from this plan</Button>
      </div>
    </Widget>
  );
}
