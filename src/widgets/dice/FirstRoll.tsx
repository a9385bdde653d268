import type { JSX } from 'preact';
import { levelTerm, skillRoll, successChance } from '../../rules/core/skill-roll.ts';
import { percent } from '../../text/format.ts';
import { href } from '../../ui/href.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Roller } from '../roller/Roller.tsx';

const LEVEL = 7;

/** One roll with a story on it, for the front page. */
export const FirstRoll = (): JSX.Element => (
  <Widget title="Try a roll" aside={<a href={href('/rules/skill-rolls/')}>How it works</a>}>
    <p>
      Pirates are coming and the hatch is locked. With Electronics {LEVEL}, you need {LEVEL} or less on a twelve-sided
      die: a <output name="chance">{percent(successChance(LEVEL))}</output> chance.
    </p>
    <Roller
      title="Electronics"
      action="Hot-wire it"
      rule={(dice) => skillRoll([levelTerm(LEVEL, 'Electronics')], dice, 'Electronics')}
      describe={({ success, face }) =>
        success ? `${face}: the hatch slides open.` : `${face}: sparks, and the hatch stays shut.`
      }
    />
  </Widget>
);
