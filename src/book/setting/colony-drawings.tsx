import type { JSX } from 'preact';
import { COLONY_MONTHS, LEAST_COLONY_MONTHS, UNFIT_PERCENT } from '../../rules/setting/colonies.ts';
import { Anchor, Planet, Ship, Star, Tunnel } from '../../widgets/setting/glyphs.tsx';
import { Drawing, Label } from '../Drawing.tsx';

const GROUND = <path class="tint" d="M0 70Q130 44 260 70" />;
const Dome = ({ x, y, r }: { readonly x: number; readonly y: number; readonly r: number }): JSX.Element => (
  <path
    class="tint"
    d={`M${x - r} ${y}a${r} ${r} 0 0 1 ${r * 2} 0zM${x - r / 2} ${y}a${r / 2} ${r} 0 0 1 ${r} 0M${x} ${y}v${-r}`}
  />
);
const Walker = ({ x, y }: { readonly x: number; readonly y: number }): JSX.Element => (
  <path
    stroke-width="1.6"
    stroke-linecap="round"
    d={`M${x - 3} ${y}l3-6 3 6m-3-6v-6m-3 4l3-3 3 3m-3-5a1.3 1.3 0 1 1 .01 0`}
  />
);

const SCENES: readonly JSX.Element[] = [
  <>
    <Anchor x={20} y={36} />
    <path stroke-dasharray="1 4" stroke-width="2" d="M42 36h170" />
    <path opacity=".3" d="M42 36l170-16M42 36l170 16" />
    <ellipse class="faint" cx="232" cy="36" rx="26" ry="12" />
    <Star x={232} y={36} />
  </>,
  <>
    {[14, 36, 58].map((y) => (
      <Ship x={y === 36 ? 16 : 30} y={y} length={24} turn={180} />
    ))}
    <Tunnel x={70} y={36} length={130} r={28} />
    <Ship x={236} y={36} length={14} />
  </>,
  <>
    <Star x={14} y={36} r={6} />
    {[70, 140, 220].map((x, at) => (
      <>
        <path class="faint" d={`M${x - 6} 2q12 34 0 68`} />
        <Planet x={x} y={[26, 44, 30][at] ?? 0} r={7 + at * 2} />
        <Ship x={x - 26} y={[44, 20, 52][at] ?? 0} length={13} turn={at === 1 ? 40 : -36} />
      </>
    ))}
  </>,
  <>
    {GROUND}
    <path stroke-dasharray="2 4" d="M40 8q70 0 100 24" />
    <Ship x={26} y={8} length={24} />
    <Ship x={150} y={41} length={13} turn={42} />
  </>,
  <>
    <Dome x={112} y={58} r={26} />
    <Dome x={158} y={58} r={16} />
    <path d="M66 60V20m-7-6a8 8 0 0 0 14 0" />
    {GROUND}
  </>,
  <>
    <path class="tint" d="M150 58l30-42 14 20 10-10 30 39" />
    <Dome x={54} y={62} r={16} />
    {GROUND}
    {[92, 106, 132].map((x) => (
      <Walker x={x} y={57} />
    ))}
  </>,
  <>
    <Ship x={52} y={18} length={40} />
    <Ship x={30} y={4} length={14} />
    <Ship x={30} y={33} length={14} />
    <path class="tint" d="M130 58V30h12v28M146 58V12h14v46M164 59V36h12v23M212 63V18h24m-24 0l-8 8m28-8v12" />
    <Dome x={108} y={58} r={17} />
    <Dome x={192} y={61} r={12} />
    {GROUND}
  </>,
];

/** The picture for one of the seven steps, counted from 1. The text beside it says the same. */
export const ColonyScene = ({ step }: { readonly step: number }): JSX.Element => (
  <svg class="drawing" viewBox="0 0 260 72" aria-hidden="true">
    {SCENES[step - 1]}
  </svg>
);

const MONTH = 338 / LEAST_COLONY_MONTHS;
const STAGES = [
  { name: 'Survey', from: 0, months: COLONY_MONTHS.survey },
  { name: 'Scientists', from: COLONY_MONTHS.survey, months: COLONY_MONTHS.science },
  { name: 'Volunteers', from: COLONY_MONTHS.survey + COLONY_MONTHS.science, months: COLONY_MONTHS.volunteers },
];
const WORLDS = 5;

/** The months of study to scale, and how few worlds come through them. */
export const ColonyOdds = (): JSX.Element => (
  <Drawing height={132} label={`${LEAST_COLONY_MONTHS} months of study, which ${UNFIT_PERCENT}% of worlds fail`}>
    {STAGES.map(({ name, from, months }, at) => (
      <>
        <path
          class="solid"
          stroke="none"
          opacity={0.35 + at * 0.3}
          d={Array.from(
            { length: months },
            (_, month) => `M${(1 + (from + month) * MONTH).toFixed(1)} 36h10v16h-10z`,
          ).join('')}
        />
        <Label x={1 + from * MONTH + (at === 1 ? 30 : 0)} y={12} align="start" note={`${months} months`}>
          {name}
        </Label>
      </>
    ))}
    {Array.from({ length: WORLDS }, (_, at) =>
      (at * 100) / WORLDS < UNFIT_PERCENT ? (
        <circle cx={34 + at * 62} cy="90" r="16" stroke-dasharray="2 3" />
      ) : (
        <Planet x={44 + at * 62} y={90} r={16} />
      ),
    )}
    <Label x={127} y={126} note={`${UNFIT_PERCENT}% prove unfit`} />
    <Label x={292} y={126}>
      Worth trying
    </Label>
  </Drawing>
);
