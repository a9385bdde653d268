import type { JSX } from 'preact';
import { jumpMetres, throwMetres } from '../../rules/character/feats.ts';
import { STAT_LEVELS, type Stats } from '../../rules/character/stats.ts';
import { Readout } from '../../ui/Readout.tsx';
import { Yours } from './Yours.tsx';

const [LEFT, WIDTH, GROUND] = [14, 312, 70];

function Arcs({ stats }: { readonly stats: Stats }): JSX.Element {
  const [jump, thrown] = [jumpMetres(stats), throwMetres(stats)];
  const span = Math.max(jump, thrown, throwMetres({ st: STAT_LEVELS.highest }));
  const across = (metres: number): number => Math.round((metres / span) * WIDTH);
  const arc = (metres: number, rise: number): string =>
    `M${LEFT} ${GROUND}q${across(metres) / 2} ${-rise} ${across(metres)} 0`;
  const marks = Array.from({ length: Math.floor(span / 10) + 1 }, (_, at) => at * 10);
  return (
    <svg
      class="drawing"
      viewBox="0 0 340 92"
      role="img"
      aria-label={`A jump of ${jump} m and a throw of ${thrown} m, to scale`}
      text-anchor="middle"
    >
      <path d={arc(thrown, 124)} stroke-dasharray="4 4" />
      <path class="tint" d={arc(jump, 36)} />
      <path d={`M0 ${GROUND}h340${marks.map((metres) => `M${LEFT + across(metres)} ${GROUND}v5`).join('')}`} />
      <circle class="solid" cx={LEFT + across(thrown)} cy={GROUND - 3} r="3" />
      {marks.map((metres) => (
        <text class="faint" x={LEFT + across(metres)} y="89">
          {metres || '0 m'}
        </text>
      ))}
    </svg>
  );
}

export const YourReach = (): JSX.Element => (
  <Yours title="Jump and throw">
    {({ stats }) => (
      <>
        <div class="pair">
          <Readout label="Longest jump" name="jump" unit="m">
            {jumpMetres(stats)}
          </Readout>
          <Readout label="Longest throw" name="throw" unit="m">
            {throwMetres(stats)}
          </Readout>
        </div>
        <Arcs stats={stats} />
      </>
    )}
  </Yours>
);
