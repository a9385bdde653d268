import type { JSX } from 'preact';
import { replay } from '../../dice/scripted.ts';
import { levelTerm, SKILL_DIE, skillRoll } from '../../rules/core/skill-roll.ts';
import { Drawing } from '../Drawing.tsx';

/** The faces of the skill die in a row, with those that pass at this level lit. */
export function PassingFaces({ level }: { readonly level: number }): JSX.Element {
  const rolls = Array.from(
    { length: SKILL_DIE.sides },
    (_, at) => replay((dice) => skillRoll([levelTerm(level)], dice), [at + 1]).result,
  );
  const edge = rolls.filter(({ success }) => success).length * 28;
  return (
    <svg
      class="drawing"
      viewBox="0 0 336 62"
      role="img"
      aria-label={`Faces up to ${level} succeed, and the rest fail`}
      text-anchor="middle"
    >
      {rolls.map(({ face, success }, at) => (
        <>
          <path class={success ? 'warm' : undefined} d={`M${at * 28 + 14} 2l13 9.4-5 15.2h-16l-5-15.2z`} />
          <text x={at * 28 + 14} y="20">
            {face}
          </text>
        </>
      ))}
      <path d={`M2 34v6H${edge - 3}v-6M${edge + 3} 34v6H334v-6`} />
      <text class="hot" x={edge / 2} y="56">
        Success
      </text>
      <text class="faint" x={(edge + 336) / 2} y="56">
        Failure
      </text>
    </svg>
  );
}

export const TwoDice = (): JSX.Element => (
  <Drawing height={138} label="A cube, the D6, beside a twelve-sided die, the D12" centred>
    <path class="tint" d="M95 10l42 22v50l-42 24-42-24V32z" />
    <path d="M53 32l42 23 42-23M95 55v51" />
    <path stroke-width="8" stroke-linecap="round" d="M95 32h0M64 53h0M84 86h0M106 86h0M116 69h0M126 53h0" />
    <path class="tint" d="M245 8l29.4 9.5 18.2 25v31l-18.2 25L245 108l-29.4-9.5-18.2-25v-31l18.2-25z" />
    <path class="warm" d="M245 27l29.5 21.4-11.3 34.7h-36.4l-11.3-34.7z" />
    <path d="M245 8v19M292.6 42.5l-18.1 5.9M274.4 98.5l-11.2-15.4M215.6 98.5l11.2-15.4M197.4 42.5l18.1 5.9" />
    <text class="hot" x="245" y="67" font-size="24">
      12
    </text>
    <text x="95" y="130">
      D6
    </text>
    <text x="245" y="130">
      D12
    </text>
  </Drawing>
);
