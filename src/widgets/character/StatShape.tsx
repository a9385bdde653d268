import type { JSX } from 'preact';
import { STAT_LEVELS, STATS, type Stats } from '../../rules/character/stats.ts';

const REACH = 52;
const AXES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The four stats as a kite, over the outlines of an average person and of the best. */
export function StatShape({ stats }: { readonly stats: Stats }): JSX.Element {
  const levels = STATS.map(({ id }) => stats[id]);
  const top = Math.max(STAT_LEVELS.highest, ...levels);
  const kite = (level: (at: number) => number): string =>
    AXES.map((axis, at) => axis.map((way) => Math.round((way * REACH * level(at)) / top))).join(' ');
  return (
    <svg
      class="drawing"
      viewBox="-78 -70 156 140"
      role="img"
      aria-label={STATS.map(({ id, short }) => `${short} ${stats[id]}`).join(', ')}
      text-anchor="middle"
    >
      <polygon class="faint" points={kite(() => STAT_LEVELS.highest)} />
      <polygon class="warm" points={kite((at) => levels[at] ?? 0)} />
      <polygon stroke-dasharray="2 3" points={kite(() => STAT_LEVELS.average)} />
      {AXES.map(([x, y], at) => (
        <text x={x * 66} y={y * 62 + 4}>
          {STATS[at]?.short}
        </text>
      ))}
    </svg>
  );
}
