import type { JSX } from 'preact';
import type { Character } from '../../rules/character/character.ts';
import { equipmentProblems, problemsOf, skillProblems, statProblems } from '../../rules/character/problems.ts';
import { skillPointsLeft } from '../../rules/character/spending.ts';
import { STATS, statPointsLeft } from '../../rules/character/stats.ts';
import { creditsLeft } from '../../rules/equipment/shop.ts';
import { count, figure } from '../../text/format.ts';
import { href } from '../../ui/href.ts';
import { useAwake } from '../../ui/use-awake.ts';
import { useCharacterDraft } from './use-character-draft.ts';
import './summary.css';

const STEPS = {
  name: '/rules/character-concept/#your-character',
  stats: '/rules/stats/#your-stats',
  skills: '/rules/skills/#your-skills',
  kit: '/rules/kitting-out/#your-kit',
  sheet: '/rules/character-sheet/#your-sheet',
} as const;

/** A name is asked for at the start and again at the end, so that a player who cannot think of one is not held up. */
function nextStep(character: Character, begun: boolean): keyof typeof STEPS {
  if (!begun) return 'name';
  if (statProblems(character).length > 0) return 'stats';
  if (skillProblems(character).length > 0) return 'skills';
  if (character.equipment.length === 0 || equipmentProblems(character).length > 0) return 'kit';
  return character.name.trim() ? 'sheet' : 'name';
}

function pointsLeft(character: Character): (JSX.Element | string)[] | string {
  const pool = (label: string, left: number): JSX.Element => (
    <span class={left < 0 ? 'over' : undefined}>
      {label} <b>{figure(left)}</b>{' '}
    </span>
  );
  if (!character.unlocked) {
    const left = statPointsLeft(character.stats);
    const pools = STATS.map(({ id, short }) => ({ short, left: skillPointsLeft(character, id) }));
    if (pools.some((each) => each.left !== 0) || left !== 0) {
      return [...(left === 0 ? [] : [pool('Stats', left)]), ...pools.map((each) => pool(each.short, each.left))];
    }
  }
  const credits = creditsLeft(character);
  if (credits !== undefined) return [pool('Credits', credits)];
  const { length } = problemsOf(character);
  return length > 0 ? count(length, 'problem') : 'None: all spent';
}

/** The slim bar that follows the reader through the chapter. `inPage` keeps its link on the present page. */
export function Summary({ inPage }: { readonly inPage?: boolean }): JSX.Element {
  const { value, record, undo } = useCharacterDraft();
  const step = nextStep(value, Boolean(record) || statProblems(value).length === 0);
  const awake = useAwake();
  return (
    <aside class="summary no-print" aria-label="Your character so far" data-pagefind-ignore>
      {awake && (
        <div>
          <p>
            <small>{value.name.trim() || 'Your character'}: points left</small>
            <output name="points-left">{pointsLeft(value)}</output>
          </p>
          {undo && (
            <button type="button" aria-label="Undo the last change" title="Undo" onClick={undo}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3" />
              </svg>
            </button>
          )}
          <a href={inPage ? STEPS[step].replace(/.*#/, '#') : href(STEPS[step])}>
            <small>Next</small> {step}
          </a>
        </div>
      )}
    </aside>
  );
}
