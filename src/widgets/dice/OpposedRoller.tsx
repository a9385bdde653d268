import type { JSX } from 'preact';
import { type Term, term } from '../../dice/working.ts';
import { type Contestant, type OpposedRoll, opposedRoll, winChance } from '../../rules/core/opposed-roll.ts';
import { levelTerm } from '../../rules/core/skill-roll.ts';
import { count } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { Roller } from '../roller/Roller.tsx';
import { useOwnLevel } from './use-own-level.tsx';

const side = (name: string, own: readonly Term[], modifier: number): Contestant => ({
  name,
  terms: [...own, term(modifier, 'modifier', '/rules/opposed-rolls/#modifiers')],
});

const describe = ({ lead, margin, ties }: OpposedRoll): string =>
  `${lead > 0 ? 'You win' : 'Your rival wins'} by ${margin}${ties > 0 ? `, after ${count(ties, 'tie')}` : ''}`;

export function OpposedRoller(): JSX.Element {
  const { values, bind } = useForm({ yourModifier: 0, theirs: 5, theirModifier: 0 });
  const own = useOwnLevel(6, 'Your level');
  const you = side('You', own.terms, values.yourModifier);
  const rival = side('Rival', [levelTerm(values.theirs)], values.theirModifier);

  return (
    <Widget title="Opposed roll" aside={own.picker}>
      <div class="fields">
        {own.field}
        <NumberField label="Your modifier" min={-30} max={30} modifier {...bind('yourModifier')} />
        <NumberField label="Rival’s level" min={0} max={30} {...bind('theirs')} />
        <NumberField label="Rival’s modifier" min={-30} max={30} modifier {...bind('theirModifier')} />
      </div>
      <OddsBars
        rows={[
          { label: 'You win', name: 'win', chance: winChance(you, rival) },
          { label: 'Your rival wins', name: 'lose', chance: winChance(rival, you) },
        ]}
      />
      <Roller
        title="Opposed roll"
        inputs={[you, rival]}
        rule={(dice) => opposedRoll(you, rival, dice)}
        describe={describe}
      >
        {({ sides }) => (
          <>
            <Working label={you.name} terms={sides[0]} />
            <Working label={rival.name} terms={sides[1]} />
          </>
        )}
      </Roller>
    </Widget>
  );
}
