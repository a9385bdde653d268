import type { JSX } from 'preact';
import { formula, writeFormula } from '../../../dice/formula.ts';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import type { Bound } from '../../../ui/use-form.ts';
import type { Project } from '../rules/build.ts';
import { assistantsNeeded, paceOf } from '../rules/pace.ts';
import { BOUNDS } from './kinds.ts';

interface Props {
  readonly project: Project;
  readonly change: (changes: Partial<Project>) => void;
}

/** The item, the inventor and the workshop. */
export function ProjectFields({ project, change }: Props): JSX.Element {
  const bind = <K extends keyof Project>(key: K): Bound<Project[K]> => ({
    value: project[key],
    onChange: (value) => change({ [key]: value }),
  });
  return (
    <>
      <div class="fields">
        <NumberField label="Invention points" {...BOUNDS.cost} step={10} {...bind('cost')} />
        <NumberField label="Craft modifier" {...BOUNDS.skill} modifier {...bind('craft')} />
        <NumberField label="Craft ranks" {...BOUNDS.ranks} {...bind('ranks')} />
        <NumberField label="Assistants" {...BOUNDS.assistants} {...bind('assistants')} />
      </div>
      <Toggle label="Working full time" {...bind('fullTime')} />
      <p class="note">
        Checks: <output name="pace">{paceOf(project).name.toLowerCase()}</output>. Assistants speed the work once you
        have <output name="assistants">{assistantsNeeded(project.cost)}</output>.
      </p>
      <Fold
        title="Action dice, materials and feats"
        hint={writeFormula(formula(project.actionDice, project.actionSides)) + (project.adjustment ? ', adjusted' : '')}
      >
        <div class="fields">
          <NumberField label="Action dice" {...BOUNDS.actionDice} {...bind('actionDice')} />
          <NumberField label="Their sides" {...BOUNDS.actionSides} {...bind('actionSides')} />
          <NumberField label="Materials and feats" {...BOUNDS.adjustment} modifier {...bind('adjustment')} />
          <NumberField label="Working hours a day" {...BOUNDS.hoursADay} {...bind('hoursADay')} />
        </div>
        <Toggle label="Count only the highest action die" {...bind('bestDie')} />
        <p class="note">
          Take your action dice from d20 Modern. “Materials and feats” is added to the prototype modifier. The hours
          count only at one check an hour.
        </p>
      </Fold>
    </>
  );
}
