import type { JSX } from 'preact';
import type { Character } from '../../rules/character/character.ts';
import { skillProblems, statProblems } from '../../rules/character/problems.ts';
import { skillPointsLeft } from '../../rules/character/spending.ts';
import { STATS, statPointsLeft } from '../../rules/character/stats.ts';
import { figure } from '../../text/format.ts';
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
  if (character.equipment.length === 0) return 'kit';
  return character.name.trim() ? 'sheet' : 'name';
}

/** The pools to count down: none once every point is spent. */
function poolsOf(character: Character): { readonly name: string; readonly left: number }[] {
  const stats = { name: 'Stats', left: statPointsLeft(character.stats) };
  const skills = STATS.map(({ id, short }) => ({ name: short, left: skillPointsLeft(character, id) }));
  const points = stats.left === 0 ? skills : [stats, ...skills];
  return !character.unlocked && points.some(({ left }) => left !== 0) ? points : [];
}

/** The slim bar that follows the reader through the chapter. `inPage` keeps its link on the present page. */
export function Summary({ inPage }: { readonly inPage?: boolean }): JSX.Element {
  const { value, record, undo } = useCharacterDraft();
  const step = nextStep(value, Boolean(record) || statProblems(value).length === 0);
  const pools = poolsOf(value);
  const awake = useAwake();
  return (
    <aside class="summary no-print" aria-label="Your character so far" data-pagefind-ignore>
      {awake && (
        <div>
          <p>
            <small>
              {value.name.trim() || 'Your character'}
              {pools.length > 0 && ', left to spend:'}
            </small>
            <output name="points-left">
              {pools.length === 0 && (value.unlocked ? 'The limits are lifted' : 'Every point is spent')}
              {pools.map(({ name, left }) => (
                <span class={left < 0 ? 'over' : undefined}>
                  {name} <b>{figure(left)}</b>{' '}
                </span>
              ))}
            </output>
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
