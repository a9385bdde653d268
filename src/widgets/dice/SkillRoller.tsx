import type { JSX } from 'preact';
import { totalOf } from '../../dice/working.ts';
import { actionsTerm, rollActions, successOdds } from '../../rules/core/actions.ts';
import { difficultyTerm } from '../../rules/core/difficulty.ts';
import { type SkillRoll, successChance } from '../../rules/core/skill-roll.ts';
import { count, figure, percent } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { Roller } from '../roller/Roller.tsx';
import { DifficultyField } from './DifficultyField.tsx';
import { describeSkillRoll } from './describe-skill-roll.ts';
import { useOwnLevel } from './use-own-level.tsx';

interface Props {
  readonly level?: number;
  readonly actions?: number;
}

const describe = (rolls: readonly SkillRoll[]): string =>
  rolls.length > 1
    ? `${count(rolls.filter(({ success }) => success).length, 'success', 'successes')} out of ${rolls.length}`
    : rolls.map(describeSkillRoll).join('');

/** A skill or stat roll, with its difficulty and any number of actions. */
export function SkillRoller({ level = 7, actions = 1 }: Props): JSX.Element {
  const { values, bind } = useForm({ modifier: 0, actions });
  const own = useOwnLevel(level, 'Skill level');
  const terms = [...own.terms, difficultyTerm(values.modifier)];
  const working = [...terms, actionsTerm(values.actions)];
  const target = totalOf(working);

  return (
    <Widget title="Skill roll" aside={own.picker}>
      <div class="fields">
        {own.field}
        <NumberField label="Actions" min={1} max={10} {...bind('actions')} />
        <DifficultyField {...bind('modifier')} />
      </div>
      <div class="readouts">
        <Readout label="Roll at or under" name="target">
          {figure(target)}
        </Readout>
        <Readout label={values.actions > 1 ? 'Chance for each' : 'Chance'} name="chance">
          {percent(successChance(target))}
        </Readout>
      </div>
      <Working label="Target" terms={working} />
      {values.actions > 1 && (
        <OddsBars
          rows={successOdds(terms, values.actions).map(({ value, chance }) => ({
            label: count(value, 'success', 'successes'),
            chance,
          }))}
        />
      )}
      <Roller
        title={own.name ?? 'Skill roll'}
        inputs={working}
        rule={(dice) => rollActions(terms, values.actions, dice)}
        describe={describe}
      />
    </Widget>
  );
}
