import type { JSX } from 'preact';
import { triesLeft } from '../../rules/wounds/first-aid.ts';
import type { Vitals } from '../../rules/wounds/health.ts';
import { count } from '../../text/format.ts';

const WIDTH = 300;

/** The rounds from a Potentially Fatal wound to death, with a cross on each that allows a try at first aid. */
export function DeathClock({ patient }: { readonly patient: Vitals }): JSX.Element {
  const { st, health } = patient;
  const tries = triesLeft(patient).map(({ diesIn }) => diesIn);
  const each = WIDTH / (st + 1);
  const arm = Math.min(9, each / 3);
  const stopped = health.diesIn === undefined && !health.expired;
  return (
    <svg
      class="drawing"
      viewBox="0 0 340 64"
      role="img"
      aria-label={`A death clock of ${count(st, 'round')}, with time for ${count(tries.length, 'try', 'tries')} at first aid`}
      text-anchor="middle"
    >
      {Array.from({ length: st + 1 }, (_, round) => {
        const diesIn = st - round;
        const x = Math.round(round * each + each / 2);
        const toCome = health.diesIn !== undefined && diesIn <= health.diesIn;
        const tried = tries.includes(diesIn);
        return (
          <>
            <rect
              class={tried ? 'warm' : toCome ? 'tint' : 'faint'}
              x={Math.round(round * each + 1)}
              y="2"
              width={Math.round(each - 3)}
              height="40"
            />
            {tried && (
              <path class="hot" stroke-width={arm * 0.6} d={`M${x - arm} 22h${arm * 2}M${x} ${22 - arm}v${arm * 2}`} />
            )}
            <text class={toCome ? undefined : 'faint'} x={x} y="58">
              {round || 'Hit'}
            </text>
          </>
        );
      })}
      <path class={stopped ? 'faint' : undefined} stroke-width="3" d="M302 0v44" />
      <text class={stopped ? 'solid' : health.expired ? undefined : 'faint'} x="322" y="26">
        {stopped ? 'Safe' : 'Dead'}
      </text>
    </svg>
  );
}
