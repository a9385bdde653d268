import type { JSX } from 'preact';
import { chanceOf } from '../../dice/odds.ts';
import { sumOf } from '../../dice/working.ts';
import { unhurtVictim } from '../../rules/wounds/damage.ts';
import { exposureOdds } from '../../rules/wounds/exposure.ts';
import type { Hazard } from '../../rules/wounds/hazards.ts';
import { hitPoints, WOUND_LEVELS, type WoundLevel, woundTrack } from '../../rules/wounds/hit-points.ts';
import { figure, percent } from '../../text/format.ts';
import { Drawing } from '../Drawing.tsx';

const HURT = WOUND_LEVELS.slice(1);

/** The worse the wound, the deeper the shade. */
const shade = (level: WoundLevel): number => [0, 0.12, 0.32, 0.6, 1][WOUND_LEVELS.indexOf(level)] ?? 0;

/** The whole track in a line, with the sheet's three numbers pinned to it. */
export function WoundScale({ st }: { readonly st: number }): JSX.Element {
  const track = woundTrack(st);
  const each = 330 / track.length;
  const x = (damage: number): number => Math.round(5 + damage * each);
  const { full, badly, lowest } = hitPoints(st);
  const pins = [
    { left: full, name: 'Twice ST', anchor: 'start', shift: -8 },
    { left: badly, name: 'ST', anchor: 'middle', shift: 0 },
    { left: lowest, name: 'Minus half ST', anchor: 'end', shift: 20 },
  ];
  return (
    <Drawing
      height={122}
      label={`Hit points run from ${full} down to ${figure(lowest)}, through Flesh Wound, Badly Wounded and Potentially Fatal. Below that is death.`}
      centred
    >
      {track.map(({ damage, left, level }) => (
        <>
          <rect
            class="solid"
            fill-opacity={shade(level)}
            x={x(damage)}
            y="54"
            width={x(damage + 1) - x(damage)}
            height="22"
          />
          <text class={[full, badly, lowest].includes(left) ? undefined : 'faint'} x={x(damage + 0.5)} y="48">
            {figure(left)}
          </text>
        </>
      ))}
      {pins.map(({ left, name, anchor, shift }) => (
        <>
          <path d={`M${x(full - left + 0.5)} 18v17`} />
          <text class="solid" x={x(full - left + 0.5) + shift} y="12" text-anchor={anchor}>
            {name}
          </text>
        </>
      ))}
      {HURT.map((level) => {
        const span = track.flatMap((step) => (step.level === level ? step.damage : []));
        const [from, to] = [x(Math.min(...span)), x(Math.max(...span) + 1)];
        return (
          <>
            <path d={`M${from + 2} 80v5H${to - 2}v-5`} />
            {level.name.split(' ').map((word, line) => (
              <text x={(from + to) / 2} y={100 + line * 14}>
                {word}
              </text>
            ))}
          </>
        );
      })}
    </Drawing>
  );
}

interface DangerProps {
  readonly st: number;
  readonly hazards: readonly { readonly name: string; readonly hazard: Hazard }[];
}

/** For each hazard, a bar split by the chance of each wound level. */
export function DangerChart({ st, hazards }: DangerProps): JSX.Element {
  const [left, width, pitch] = [52, 286, 22];
  const rows = hazards.map(({ name, hazard }) => {
    const outcomes = exposureOdds(unhurtVictim(st), hazard, 1);
    return { name, chances: HURT.map((level) => chanceOf(outcomes, (each) => each === level)) };
  });
  const foot = rows.length * pitch + 8;
  return (
    <Drawing
      height={foot + 34}
      label={`Chance of death outright. ${rows.map(({ name, chances }) => `${name}: ${percent(chances.at(-1) ?? 0)}`).join(', ')}`}
    >
      {rows.map(({ name, chances }, row) => {
        const edge = (levels: number): number => Math.round(left + width * sumOf(chances.slice(0, levels)));
        return (
          <>
            <text x={left - 7} y={row * pitch + 14} text-anchor="end">
              {name}
            </text>
            {HURT.map(
              (level, at) =>
                edge(at + 1) > edge(at) && (
                  <path
                    class="solid"
                    fill-opacity={shade(level)}
                    d={`M${edge(at)} ${row * pitch + 2}H${edge(at + 1)}v16H${edge(at)}z`}
                  />
                ),
            )}
          </>
        );
      })}
      {HURT.map((level, at) => {
        const [x, y] = [left + (at % 2) * 144, foot + (at >> 1) * 18];
        return (
          <>
            <path class="solid" fill-opacity={shade(level)} d={`M${x} ${y}h12v12h-12z`} />
            <text class="faint" x={x + 18} y={y + 10}>
              {level.name}
            </text>
          </>
        );
      })}
    </Drawing>
  );
}
