import type { JSX } from 'preact';
import { chanceOf, odds } from '../../../dice/odds.ts';
import { count, figure } from '../../../text/format.ts';
import { NumberField } from '../../../ui/NumberField.tsx';
import { OddsBars } from '../../../ui/OddsBars.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { pointDefenceTargets, rollPointDefence } from '../rules/battle.ts';
import { type Criticals, check } from '../rules/check.ts';
import { BOUNDS } from './battle-kind.ts';

export function PointDefence({ criticals }: { readonly criticals: Criticals }): JSX.Element {
  const { values, bind } = useForm({ skill: 12, shots: 3 });
  const targets = pointDefenceTargets(values.skill, values.shots);
  const rows = targets.map((target, at) => ({
    label: `Shot ${at + 1}, on ${figure(target)}`,
    chance: chanceOf(
      odds((dice) => check(target, criticals, dice, 'Shot').success),
      Boolean,
    ),
  }));
  return (
    <>
      <div class="fields">
        <NumberField label="Gunner’s skill" {...BOUNDS.skill} {...bind('skill')} />
        <NumberField label="Shots" min={1} max={10} {...bind('shots')} />
      </div>
      <OddsBars rows={rows} />
      <Roller
        title="Point defence"
        action="Fire at the missiles"
        inputs={[values, criticals]}
        rule={(dice) => rollPointDefence(targets, criticals, dice)}
        describe={(shots) =>
          `${count(shots.filter(({ success }) => success).length, 'hit')} from ${count(shots.length, 'shot')}`
        }
      />
    </>
  );
}
