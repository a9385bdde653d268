import type { JSX } from 'preact';
import { figure, percent } from '../text/format.ts';
import { steady } from './steady.tsx';
import './chart.css';

interface Props {
  /** What the totals are, for screen readers: "Totals of 2D6". */
  readonly label: string;
  readonly min: number;
  /** The chance of each whole number from `min` upward. */
  readonly chances: ArrayLike<number>;
  /** The total that was rolled. */
  readonly marked?: number;
}

const MOST_BARS = 60;
const HEIGHT = 100;

/** A distribution as bars. Past 60 totals it trims the tails that would not show, and each bar holds several totals. */
export const Chart = steady(function Chart({ label, min, chances, marked }: Props): JSX.Element {
  const at = (index: number): number => chances[index] ?? 0;
  let [from, to] = [0, chances.length - 1];
  if (chances.length > MOST_BARS) {
    while (from < to && at(from) < 1e-7) from++;
    while (to > from && at(to) < 1e-7) to--;
  }
  const each = Math.ceil((to - from + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.ceil((to - from + 1) / each) }, (_, bar) => {
    const first = from + bar * each;
    const last = Math.min(to, first + each - 1);
    let chance = 0;
    for (let index = first; index <= last; index++) chance += at(index);
    return { first: min + first, last: min + last, chance, height: chance / (last - first + 1) };
  });
  const tallest = Math.max(...bars.map(({ height }) => height));
  const ticks =
    bars.length <= 13 ? bars.map(({ first }) => first) : [min + from, min + Math.round((from + to) / 2), min + to];
  return (
    <div
      class={bars.length <= 13 ? 'chart few' : 'chart'}
      role="img"
      aria-label={`${label}: a chart of the chances from ${figure(min + from)} to ${figure(min + to)}`}
    >
      <svg viewBox={`0 0 ${bars.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {bars.map(({ first, last, chance, height }, bar) => {
          const drawn = Math.round((height / tallest) * HEIGHT);
          const hot = marked !== undefined && marked >= first && marked <= last;
          return (
            <rect x={bar + 0.08} y={HEIGHT - drawn} width=".84" height={drawn} class={hot ? 'hot' : undefined}>
              <title>{`${figure(first)}${last > first ? ` to ${figure(last)}` : ''}: ${percent(chance)}`}</title>
            </rect>
          );
        })}
      </svg>
      <p>
        {ticks.map((tick) => (
          <span>{figure(tick)} </span>
        ))}
      </p>
    </div>
  );
});
