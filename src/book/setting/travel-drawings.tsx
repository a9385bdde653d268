import type { JSX } from 'preact';
import { type Heading, writeHeading } from '../../rules/setting/heading.ts';
import { crossingHours, PROXIMA_LIGHT_YEARS } from '../../rules/setting/wormholes.ts';
import { writeHours } from '../../text/duration.ts';
import { Anchor, Planet, Ship, type Spot, Star, Tunnel } from '../../widgets/setting/glyphs.tsx';
import { Drawing, Label } from '../Drawing.tsx';

const System = ({ x, y }: Spot): JSX.Element => (
  <>
    {[16, 28, 42].map((r) => (
      <ellipse cx={x} cy={y} rx={r} ry={r * 0.42} opacity=".4" />
    ))}
    <Star x={x} y={y} r={4} />
  </>
);

export const WormholeMap = (): JSX.Element => (
  <Drawing
    height={250}
    label="A wormhole joins the edges of two star systems. An anchor stands at each mouth, and ships pass both ways."
  >
    <Tunnel x={50} y={104} length={240} r={58} rings={14} />
    {[104, 164, 224].map((x) => (
      <>
        <Ship x={x} y={95} />
        <Ship x={x + 14} y={113} turn={180} />
      </>
    ))}
    {[50, 290].map((x) => (
      <>
        <Anchor x={x} y={28} />
        <path stroke-dasharray="1 2" d={`M${x} 35v10`} />
        <Label x={x} y={13}>
          Anchor
        </Label>
        <System x={x} y={210} />
      </>
    ))}
    <Label x={170} y={44} note={writeHours(crossingHours(PROXIMA_LIGHT_YEARS))}>
      {PROXIMA_LIGHT_YEARS} light years
    </Label>
    <Label x={170} y={152} note="Two-way traffic" />
    <path stroke-dasharray="2 4" d="M24 204Q-8 130 34 108M316 204q32-74-10-96" />
    <circle class="solid" cx="24" cy="206" r="3" />
    <circle class="solid" cx="316" cy="206" r="3" />
    <Label x={170} y={206} note="from world to mouth">
      Days of flight
    </Label>
    <Label x={50} y={245}>
      Sol
    </Label>
    <Label x={290} y={245}>
      Proxima
    </Label>
  </Drawing>
);

export const ShipAndBoom = (): JSX.Element => (
  <Drawing
    height={168}
    label="A starship from the side: the hull, and behind it a boom that carries the engine and its scoops"
  >
    <path opacity=".5" stroke-dasharray="8 5" d="M30 76H0M30 84H6M30 92H0" />
    <path class="tint" d="M58 80h64v8H58z" />
    <path d="M58 88l8-8 8 8 8-8 8 8 8-8 8 8 8-8 8 8" />
    <path class="tint" d="M48 72l26-20h8L60 76zM48 96l26 20h8L60 92z" />
    <path class="solid" d="M32 70l10 5 6-4h12v26H48l-6-4-10 5z" />
    <path class="tint" stroke-width="1.5" d="M122 68l10-10h96l8-8h40l16 14 44 20v8l-34 18H132l-10-10z" />
    <path opacity=".4" d="M122 84h214M150 58v52M196 58v52M242 84v26M288 84v26" />
    <path stroke-width="4" stroke-dasharray="7 4" d="M242 60h34M204 72h32" />
    <path class="faint" d="M46 100v28M78 50V30M96 90v38M256 48V30M214 112v16" />
    <Label x={78} y={23}>
      Scoops
    </Label>
    <Label x={256} y={23}>
      Bridge
    </Label>
    <Label x={38} y={143}>
      Engine
    </Label>
    <Label x={98} y={143}>
      Boom
    </Label>
    <Label x={226} y={143} note="compact, and very quiet">
      Hull
    </Label>
  </Drawing>
);

export const CoursePlot = (): JSX.Element => (
  <Drawing height={196} label="The ship, its target and the star make a triangle in three dimensions">
    <ellipse class="tint" stroke-opacity=".3" cx="170" cy="128" rx="160" ry="54" />
    <path opacity=".6" d="M170 128H336M170 128V14M170 128l-62 60" />
    <Label x={332} y={120} note="X" />
    <Label x={98} y={192} note="Y" />
    <Label x={170} y={10} note="Z" />
    <path stroke-dasharray="2 3" d="M170 128L58 84v56zM170 128l104-84v58z" />
    <path stroke-width="2" d="M76 81l184-34" />
    <Star x={170} y={128} r={6} />
    <Ship x={58} y={84} length={24} turn={-10} />
    <Planet x={274} y={44} r={11} />
    <Label x={184} y={154} align="start">
      1 · The star
    </Label>
    <Label x={48} y={66}>
      2 · The ship
    </Label>
    <Label x={284} y={23}>
      3 · The target
    </Label>
    <Label x={122} y={48}>
      4 · The course
    </Label>
  </Drawing>
);

/** An angle swept from `start`, in degrees clockwise from the right, with a ship along its far edge. */
function Dial({
  x,
  start,
  sweep,
}: {
  readonly x: number;
  readonly start: number;
  readonly sweep: number;
}): JSX.Element {
  const rim = (angle: number): string =>
    [Math.cos, Math.sin].map((axis) => (60 * axis((angle * Math.PI) / 180)).toFixed(1)).join(' ');
  return (
    <g transform={`translate(${x} 84)`}>
      <circle class="faint" r="60" />
      <circle r="63" pathLength="360" stroke-width="5" stroke-dasharray=".8 14.2" />
      <path
        class="tint"
        d={`M0 0L${rim(start)}A60 60 0 ${Math.abs(sweep) > 180 ? 1 : 0} ${sweep > 0 ? 1 : 0} ${rim(start + sweep)}z`}
      />
      <Ship x={0} y={0} length={44} turn={start + sweep} />
    </g>
  );
}

export const HeadingDials = ({ heading }: { readonly heading: Heading }): JSX.Element => (
  <Drawing height={188} label={`A heading of ${writeHeading(heading)}, seen from above and from the side`}>
    <Dial x={76} start={-90} sweep={heading.turn} />
    <Dial x={250} start={0} sweep={-heading.climb} />
    <Label x={76} y={12} note="0°" />
    <Label x={328} y={88} note="0°" />
    <Label x={76} y={168} note="from above">
      Turn {heading.turn}°
    </Label>
    <Label x={250} y={168} note="from the side">
      Climb {heading.climb}°
    </Label>
  </Drawing>
);

export const Chokepoint = (): JSX.Element => (
  <Drawing height={170} label="A raider has a whole system to hide in, but the only way out leads past an anchor">
    {[34, 66, 124].map((r) => (
      <ellipse cx="128" cy="88" rx={r} ry={r * 0.46} opacity=".35" />
    ))}
    <ellipse
      cx="128"
      cy="88"
      rx="98"
      ry="44"
      stroke-width="3"
      stroke-linecap="round"
      stroke-dasharray="0 7 0 12 0 5"
      opacity=".6"
    />
    <Star x={128} y={88} />
    <Planet x={160} y={96} r={6} />
    <path stroke-dasharray="2 4" d="M168 96l112-8" />
    <Ship x={232} y={91} length={13} turn={176} />
    <Ship x={196} y={126} length={22} turn={-42} />
    <Tunnel x={288} y={88} length={44} r={26} rings={4} />
    <Anchor x={288} y={48} />
    <path class="faint" d="M60 54V24M186 140v10M234 98l22 52" />
    <Label x={60} y={17}>
      Room to hide
    </Label>
    <Label x={176} y={164}>
      Jacker
    </Label>
    <Label x={272} y={164}>
      Traffic to rob
    </Label>
    <Label x={288} y={17} note="always crewed">
      The way out
    </Label>
  </Drawing>
);
