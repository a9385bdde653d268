import type { JSX } from 'preact';
import { term } from '../../dice/working.ts';
import { woundedTo } from '../../rules/wounds/damage.ts';
import { CARES, type Care, daysByLevel, type Recovery, recovery } from '../../rules/wounds/healing.ts';
import { realHitPoints } from '../../rules/wounds/health.ts';
import { hitPoints } from '../../rules/wounds/hit-points.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { count } from '../../text/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import { RecoveryChart } from './RecoveryChart.tsx';
import { useVictim } from './use-victim.ts';

const OUTLOOKS: Readonly<Record<Recovery['ending'], (days: string) => string>> = {
  healed: (days) => `Healed in ${days}`,
  held: () => 'No better, no worse',
  dying: (days) => `Dying after ${days}`,
  dead: (days) => `Dead after ${days}`,
};

export function HealingTimeline(): JSX.Element {
  const character = useReaderCharacter();
  const { victim, strength } = useVictim();
  const hurt = character?.health.damage ? realHitPoints({ st: character.stats.st, health: character.health }) : -1;
  const { values, bind } = useForm({ left: hurt, care: 'hospital' as Care });

  const { full, lowest } = hitPoints(victim.st);
  const left = Math.min(full - 1, Math.max(lowest, values.left));
  const course = recovery(woundedTo(left, victim.st), values.care, useHouseRules());
  const rule = values.care === 'hospital' ? '/rules/healing/#in-hospital' : '/rules/healing/#natural-healing';
  const spells = daysByLevel(course).map(({ level, days }) => term(days, level.name, rule));

  return (
    <Widget title="Healing timeline">
      <Readout label="Outlook" name="outlook">
        {OUTLOOKS[course.ending](count(course.days, 'day'))}
      </Readout>
      <RecoveryChart st={victim.st} recovery={course} />
      <Choice label="Care" bare options={CARES} {...bind('care')} />
      <div class="fields">
        <NumberField label="Hit points left" min={lowest} max={full - 1} {...bind('left')} value={left} />
        <NumberField label="Strength" {...strength} />
      </div>
      {spells.length > 0 && <Working label="Days" terms={spells} />}
    </Widget>
  );
}
