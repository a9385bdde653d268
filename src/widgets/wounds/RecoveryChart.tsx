import type { JSX } from 'preact';
import { type Recovery, turningPoints } from '../../rules/wounds/healing.ts';
import { woundLevel, woundTrack } from '../../rules/wounds/hit-points.ts';
import { count, figure } from '../../text/format.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [24, 332, 6, 150];
const BANDS = [woundLevel('flesh'), woundLevel('badly-wounded'), woundLevel('potentially-fatal')];
const SHORTEST_DAYS = 7;
const TICK_ROOM = 22;

/** Hit points day by day, as a staircase through the wound levels. */
export function RecoveryChart({ st, recovery }: { readonly st: number; readonly recovery: Recovery }): JSX.Element {
  const { stages, days, ending } = recovery;
  const track = woundTrack(st);
  const row = (BOTTOM - TOP) / track.length;
  const x = (day: number): number => Math.round(LEFT + (day / Math.max(days, SHORTEST_DAYS)) * (RIGHT - LEFT));
  const y = (left: number, shift = 0): number =>
    Math.round(TOP + (track.findIndex((step) => step.left === left) + 0.5 + shift) * row);

  const stairs = stages.map(({ day, left }, at) => (at ? `H${x(day)}V${y(left)}` : `M${LEFT} ${y(left)}`)).join('');
  const turns = turningPoints(stages);
  const ticks = turns.filter(
    ({ day }, at) =>
      x(turns[at + 1]?.day ?? Number.POSITIVE_INFINITY) - x(day) > TICK_ROOM && x(day) > LEFT + TICK_ROOM,
  );
  const rising = ending === 'healed';
  return (
    <svg
      class="drawing"
      viewBox="0 0 340 170"
      role="img"
      aria-label={`Hit points over ${count(days, 'day')}: ${turns.map(({ day, level }) => `${level.name} on day ${day}`).join(', ')}`}
    >
      {BANDS.map((band, at) => {
        const lefts = track.flatMap(({ level, left }) => (level === band ? left : []));
        if (lefts.length === 0) return null;
        const [top, foot] = [y(Math.max(...lefts), -0.5), y(Math.min(...lefts), 0.5)];
        const atLeft = rising && at === 0;
        return (
          <>
            <rect class={at === 1 ? 'faint' : 'faint tint'} x={LEFT} y={top} width={RIGHT - LEFT} height={foot - top} />
            <text class="faint" x={LEFT - 5} y={y(Math.max(...lefts)) + 4} text-anchor="end">
              {figure(Math.max(...lefts))}
            </text>
            <text
              class="faint"
              x={atLeft ? LEFT + 5 : RIGHT - 5}
              y={atLeft || (!rising && at === 1) ? top + 13 : foot - 5}
              text-anchor={atLeft ? undefined : 'end'}
            >
              {band.name}
            </text>
          </>
        );
      })}
      <path stroke-width="2.5" d={stairs + (ending === 'held' ? `H${RIGHT / 2}` : '')} />
      <path d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
      <text class="faint" x={LEFT} y="166" text-anchor="middle">
        Day 0
      </text>
      {ticks.map(({ day, left }) => (
        <>
          <path d={`M${x(day)} ${BOTTOM - 3}v6`} />
          <circle class="solid" cx={x(day)} cy={y(left)} r="3" />
          <text x={x(day)} y="166" text-anchor="middle">
            {day}
          </text>
        </>
      ))}
    </svg>
  );
}
