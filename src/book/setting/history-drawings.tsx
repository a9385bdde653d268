import type { JSX } from 'preact';
import { DEPARTMENTS, FOUNDING_AGENCIES, RANKS, type RankId } from '../../rules/setting/navy.ts';
import { PRESENT_YEAR, YEARS } from '../../rules/setting/timeline.ts';
import { Planet, Ship, type Spot, Star } from '../../widgets/setting/glyphs.tsx';
import { Drawing, Label } from '../Drawing.tsx';

const across = (year: number): number => Math.round(16 + ((year - 2100) * 316) / (PRESENT_YEAR - 2100));
const FLOOR = 196;
const REACHES = [
  { year: YEARS.firstBases, name: 'Mars', y: 170 },
  { year: YEARS.plutoLandings, name: 'Pluto', y: 134 },
  { year: YEARS.proximaSurvey, name: 'Proxima', y: 92 },
];
const NEW_SUNS = [
  [250, 22],
  [268, 12],
  [284, 24],
  [301, 10],
  [318, 20],
] as const;

/** How far from Earth people had gone, century by century. */
export function Reach(): JSX.Element {
  const steps = REACHES.map(({ year, y }) => `H${across(year)}V${y}`).join('');
  const [exodus, settled, ice] = [YEARS.exodusBegins, YEARS.exodusEnds, YEARS.iceAge].map(across) as [
    number,
    number,
    number,
  ];
  const frontier = `M16 ${FLOOR}${steps}H${exodus}C${exodus + 40} 92 ${settled - 40} 38 ${settled} 38H332`;
  return (
    <Drawing
      height={220}
      label={`Humanity reaches ${REACHES.map(({ name, year }) => `${name} in ${year}`).join(', ')}, and then settles the stars`}
    >
      <path class="tint" stroke="none" d={`${frontier}V${FLOOR}z`} />
      <path class="solid" stroke="none" opacity=".22" d={`M${ice} ${FLOOR}v-22H332v22z`} />
      <Label x={ice + 8} y={FLOOR - 7} align="start">
        {YEARS.iceAge} · Ice age on Earth
      </Label>
      <path stroke-width="2" d={frontier} />
      {REACHES.map(({ year, name, y }, at) => (
        <>
          <circle class="solid" cx={across(year)} cy={y} r="3.5" />
          <Label x={across(year) + 12 - at * 11} y={y - 24} note={`${year}`}>
            {name}
          </Label>
        </>
      ))}
      {NEW_SUNS.map(([x, y], at) => (
        <Star x={x} y={y} r={2 + (at % 2)} />
      ))}
      <Label x={326} y={84} align="end" note={`${YEARS.exodusBegins} to ${YEARS.exodusEnds}`}>
        The colonies
      </Label>
      <path d={`M16 ${FLOOR}H332`} />
      {[2100, 2200, 2300, 2400, 2500, 2600, 2700].map((year) => (
        <>
          <path d={`M${across(year)} ${FLOOR}v5`} />
          <Label x={across(year)} y={FLOOR + 19} note={`${year}`} />
        </>
      ))}
    </Drawing>
  );
}

const Person = ({ x, y, filled }: Spot & { readonly filled?: boolean }): JSX.Element => (
  <path
    class={filled ? 'solid' : 'tint'}
    d={`M${x - 8} ${y + 10}a8 8 0 0 1 16 0zM${x} ${y - 1}a4.5 4.5 0 1 1 .01 0z`}
  />
);

/** Who sits on the Advisory Council. */
export const Council = (): JSX.Element => (
  <Drawing
    height={236}
    label={`The President speaks for a Council of ${FOUNDING_AGENCIES} agency members and the heads of the departments`}
  >
    <Person x={170} y={12} filled />
    <Label x={186} y={10} align="start" note="speaks for the Council">
      President
    </Label>
    <path d="M170 26v18" />
    <path class="faint" d="M11 44h318l10 10v171l-10 10H11l-10-10V54z" />
    <Label x={170} y={64}>
      A deciding member from each founding agency
    </Label>
    {Array.from({ length: FOUNDING_AGENCIES }, (_, seat) => (
      <Person x={90 + seat * 40} y={88 + (seat - 2) ** 2 * 2} filled />
    ))}
    <ellipse class="tint" cx="170" cy="135" rx="140" ry="27" />
    <text x="170" y="140" font-size="15" text-anchor="middle">
      Advisory Council
    </text>
    {[...DEPARTMENTS, 'Others'].map((name, seat) => (
      <>
        <Person x={50 + seat * 60} y={180 - (seat - 2) ** 2 * 2} />
        <Label x={50 + seat * 60} y={205 - (seat - 2) ** 2 * 2} note={name} />
      </>
    ))}
    <Label x={170} y={226}>
      The departments
    </Label>
  </Drawing>
);

/** What each rank has under it, drawn about the origin. */
const CHARGES: Readonly<Record<RankId, JSX.Element>> = {
  president: (
    <>
      {[
        [-22, 4],
        [-10, -8],
        [0, 7],
        [11, -5],
        [23, 5],
      ].map(([x = 0, y = 0]) => (
        <Star x={x} y={y} r={3} />
      ))}
    </>
  ),
  'fleet-admiral': (
    <>
      {[
        [14, 0],
        [0, -8],
        [0, 8],
        [-16, -13],
        [-16, 0],
        [-16, 13],
      ].map(([x = 0, y = 0]) => (
        <Ship x={x} y={y} length={11} />
      ))}
    </>
  ),
  'system-admiral': (
    <>
      <ellipse rx="28" ry="13" />
      <ellipse rx="16" ry="7" opacity=".5" />
      <Star x={0} y={0} r={3} />
      <circle class="solid" cx="22" cy="8" r="2" />
    </>
  ),
  'planetary-commodore': (
    <>
      <Planet x={0} y={0} r={11} />
      <Ship x={-20} y={-2} length={10} turn={-70} />
      <Ship x={20} y={2} length={10} turn={110} />
    </>
  ),
  captain: <Ship x={5} y={0} length={42} />,
  'executive-officer': (
    <g opacity=".55">
      <Ship x={5} y={0} length={42} />
    </g>
  ),
  'lieutenant-commander': (
    <>
      <g opacity=".25">
        <Ship x={5} y={0} length={42} />
      </g>
      <path class="solid" d="M-4-6.5h11v13h-11z" />
    </>
  ),
  lieutenant: (
    <>
      {[-18, 0, 18].map((x) => (
        <Person x={x} y={0} />
      ))}
    </>
  ),
};
const RUNG = 46;

export const ChainOfCommand = (): JSX.Element => (
  <Drawing height={RANKS.length * RUNG} label={`From the top: ${RANKS.map(({ name }) => name).join(', ')}`}>
    <path d={`M84 ${RUNG / 2}v${(RANKS.length - 1) * RUNG}`} />
    {RANKS.map(({ id, name, commands }, at) => (
      <g transform={`translate(36 ${(at + 0.5) * RUNG})`}>
        {CHARGES[id]}
        <path class="tint" d={`M62-20H${303 - at * 11}v32l-8 8H62z`} stroke-opacity=".35" />
        <path class="solid" d="M48-4l4 4-4 4-4-4zM52 0h10" />
        <Label x={72} y={-3} align="start" note={commands}>
          {name}
        </Label>
      </g>
    ))}
  </Drawing>
);
