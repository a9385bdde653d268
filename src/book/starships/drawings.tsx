import type { JSX } from 'preact';
import { SENSOR_RANGE } from '../../rules/starships/detection.ts';
import { BOOM_SHARE, LENGTH } from '../../rules/starships/size.ts';
import type { ShapeId } from '../../rules/starships/starship.ts';
import { STOCK_SHIPS } from '../../rules/starships/stock-ships.ts';
import { figure } from '../../text/format.ts';
import { Drive, Hull, tenths } from '../../widgets/starships/Silhouette.tsx';
import { Drawing } from '../Drawing.tsx';

interface OutlineProps {
  /** Where the stern is, and any turn. */
  readonly transform: string;
  readonly long: number;
  readonly shape?: ShapeId;
}

const Outline = ({ transform, long, shape = 'streamlined' }: OutlineProps): JSX.Element => (
  <g transform={transform} stroke-linejoin="round">
    <Drive long={long} half={long / 8} />
    <Hull shape={shape} long={long} half={long / 8} />
  </g>
);

export const Anatomy = (): JSX.Element => (
  <Drawing height={140} label="A hull, with a boom behind it that carries the scoops and the ion drive" centred>
    <Outline transform="translate(84 66)" long={240} shape="deep-space" />
    <path class="faint" d="M40 20v32M58 86v26M72 62V36l22-16M204 20v38" />
    <text x="34" y="14">
      Ion drive
    </text>
    <text x="100" y="14">
      Boom
    </text>
    <text x="204" y="14">
      Hull
    </text>
    <text x="50" y="125">
      Scoops
    </text>
    <path d="M84 108v10m0-5h240m0-5v10" />
    <text class="faint" x="204" y="132">
      Length
    </text>
  </Drawing>
);

export function SensorRings(): JSX.Element {
  const outer = 280;
  const inner = (outer * SENSOR_RANGE.scan) / SENSOR_RANGE.detect;
  return (
    <Drawing
      height={124}
      label="A small circle in which ships are scanned, inside a large one in which they are blips"
      centred
    >
      <svg width="340" height="100" aria-hidden="true">
        <circle cx="10" cy="50" r={outer} stroke-dasharray="4 4" />
        <circle class="tint" cx="10" cy="50" r={inner} />
      </svg>
      <path class="solid" d="M4 45l14 5-14 5 3-5z" />
      <text x="29" y="76">
        Scanned
      </text>
      <circle class="solid" cx="178" cy="46" r="3" />
      <text x="178" y="76">
        A blip
      </text>
      <text class="faint" x="316" y="76">
        Unseen
      </text>
      <text class="faint" x={inner + 10} y="118">
        {figure(SENSOR_RANGE.scan)} km
      </text>
      <text class="faint" x={outer + 10} y="118">
        {figure(SENSOR_RANGE.detect)} km
      </text>
    </Drawing>
  );
}

export const CrossingBows = (): JSX.Element => (
  <Drawing height={140} label="The Kestrel points her bow at the port side of the Magpie" centred>
    <Outline transform="translate(26 58)" long={80} />
    <Outline transform="translate(280 96)rotate(-90)" long={85} />
    <path stroke-dasharray="4 4" d="M114 58h146" />
    <path d="M121 54l-7 4 7 4M253 54l7 4-7 4" />
    <text class="solid" x="130" y="46">
      Fore
    </text>
    <text class="solid" x="246" y="46">
      Port
    </text>
    <text x="60" y="92">
      Kestrel
    </text>
    <text x="280" y="136">
      Magpie
    </text>
  </Drawing>
);

const PER_METRE = 334 / (LENGTH.longest * (1 + BOOM_SHARE));

/** The stock ships, all to one scale. */
export function Fleet(): JSX.Element {
  const stern = tenths(LENGTH.longest * BOOM_SHARE * PER_METRE + 3);
  let foot = 0;
  const rows = STOCK_SHIPS.toSorted((a, b) => a.ship.length - b.ship.length).map(({ role, ship }) => {
    const long = ship.length * PER_METRE;
    const height = Math.max(16, long / 4) + 10;
    const y = Math.round(foot + height / 2);
    const roomy = ship.length > LENGTH.longestCivilian;
    foot += height;
    return (
      <>
        <Outline transform={`translate(${stern} ${y})`} long={long} shape={ship.shape} />
        <text x={roomy ? stern + 14 : 145} y={y + 4}>
          {role}, {ship.length} m
        </text>
      </>
    );
  });
  return (
    <Drawing height={Math.round(foot)} label="Six ships to one scale, from a yacht to a battleship">
      {rows}
    </Drawing>
  );
}
