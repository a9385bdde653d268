import type { JSX } from 'preact';
import type { Action } from '../../rules/encounter/actions.ts';
import type { Person, Ship } from '../../rules/encounter/combatants.ts';
import { actionsInTurn } from '../../rules/encounter/fight.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { rollTerms } from '../../rules/encounter/rolls.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Working } from '../../ui/Working.tsx';
import { DifficultyField } from '../dice/DifficultyField.tsx';
import { Needs } from './Needs.tsx';
import { Take } from './Take.tsx';
import type { TrackerProps } from './use-tracker.ts';

interface TestProps extends TrackerProps {
  readonly each: Person | Ship;
  /** The level to start from. Without one, it is a roll at the controls or the helm. */
  readonly level?: number;
}

/** Any skill roll, with everything that weighs on whoever makes it. */
export function TestForm({ tracker, each, level }: TestProps): JSX.Element {
  const { values, bind } = useForm({
    modifier: 0,
    actions: each.kind === 'person' ? actionsInTurn(tracker.fight) : 1,
    level,
  });
  const action: Action<'roll'> = { do: 'roll', ...values };
  const terms = rollTerms(tracker.fight, each, action);
  return (
    <>
      <div class="pair">
        <DifficultyField {...bind('modifier')} />
        {values.level !== undefined && (
          <NumberField label="Skill or stat" {...LIMITS.level} {...bind('level')} value={values.level} />
        )}
        <NumberField label="Actions this turn" {...LIMITS.actions} {...bind('actions')} />
      </div>
      {terms && <Working terms={terms} />}
      <Take tracker={tracker} action={action} label={level === undefined ? 'Manoeuvre' : 'Roll'} kind="primary" warn>
        {terms && <Needs terms={terms} />}
      </Take>
    </>
  );
}
