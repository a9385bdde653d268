import type { JSX } from 'preact';
import { PROXIMA_RELAYS } from '../../rules/setting/signals.ts';
import { SATSTATION_WIDTH, STELLARSTATION_WIDTH, STOP_OVER_WIDTH } from '../../rules/setting/stations.ts';
import { crossingHours, PROXIMA_LIGHT_YEARS } from '../../rules/setting/wormholes.ts';
import { LENGTH } from '../../rules/starships/size.ts';
import { writeHours } from '../../text/duration.ts';
import { figure } from '../../text/format.ts';
import { Anchor, Planet, Ship, type Spot, Station, Tunnel } from '../../widgets/setting/glyphs.tsx';
import { Drawing, Label } from '../Drawing.tsx';

const UNITS_A_METRE = 0.105;
const ZOOM = 10;

const Wheel = ({ x, y, metres }: Spot & { readonly metres: number }): JSX.Element => {
  const r = (metres * UNITS_A_METRE) / 2;
  return (
    <g transform={`translate(${x} ${y})`}>
      {[0, 60, 120].map((turn) => (
        <rect class="tint" transform={`rotate(${turn})`} x={-r * 0.9} y={-r * 0.03} width={r * 1.8} height={r * 0.06} />
      ))}
      <circle r={r * 0.91} stroke-width={r * 0.18} opacity=".25" />
      <circle r={r * 0.91} stroke-width={r * 0.07} pathLength="72" stroke-dasharray="1" />
      {[1, 0.82, 0.5].map((share) => (
        <circle r={r * share} />
      ))}
      <circle class="tint" r={r * 0.22} />
      <circle class="solid" r={r * 0.1} />
    </g>
  );
};

export const StationsToScale = (): JSX.Element => (
  <Drawing
    height={372}
    label="A Stellarstation, a stop-over station, a battleship and a satstation, drawn to one scale"
  >
    <Wheel x={107} y={107} metres={STELLARSTATION_WIDTH} />
    <Label x={107} y={232} note={`nearly ${figure(STELLARSTATION_WIDTH)} m`}>
      Stellarstation
    </Label>
    <Wheel x={284} y={56} metres={STOP_OVER_WIDTH} />
    <Label x={284} y={127} note={`about ${figure(STOP_OVER_WIDTH)} m`}>
      Stop-over station
    </Label>
    <Ship x={288} y={168} length={LENGTH.longest * UNITS_A_METRE} />
    <Label x={284} y={190} note={`${LENGTH.longest} m`}>
      Battleship
    </Label>
    <Station x={280} y={236} r={(SATSTATION_WIDTH * UNITS_A_METRE) / 2} />
    <Ship x={291} y={236} length={LENGTH.shortest * UNITS_A_METRE} />
    <path class="faint" d="M272 228h26v16h-26zM272 244L180 266M298 244l41 22M1 266h338v105H1z" />
    <Label x={10} y={284} align="start" note={`× ${ZOOM}`} />
    <Wheel x={88} y={318} metres={SATSTATION_WIDTH * ZOOM} />
    <Label x={134} y={316} align="start" note={`nearly ${SATSTATION_WIDTH} m`}>
      Satstation
    </Label>
    <Ship x={284} y={304} length={LENGTH.shortest * UNITS_A_METRE * ZOOM} />
    <Label x={280} y={330} note={`${LENGTH.shortest} m`}>
      Smallest trader
    </Label>
  </Drawing>
);

const RELAY_GLYPHS = {
  stellarstation: (spot: Spot) => <Station {...spot} r={13} />,
  satstation: (spot: Spot) => <Station {...spot} r={6} />,
  anchor: Anchor,
  planet: (spot: Spot) => <Planet {...spot} r={13} />,
};
const FIRST_ANCHOR = PROXIMA_RELAYS.findIndex(({ kind }) => kind === 'anchor');
const HOLE = 84;

export function SignalRoute(): JSX.Element {
  const stops = PROXIMA_RELAYS.map((relay, at) => ({
    ...relay,
    x: relay.kind === 'anchor' ? 100 : 76 + (at % 2) * 48,
    y: 16 + at * 40 + (at > FIRST_ANCHOR ? HOLE : 0),
  }));
  const mouth = 36 + FIRST_ANCHOR * 40;
  return (
    <Drawing height={356} label={`A signal goes by way of ${stops.map(({ name }) => name).join(', ')}`}>
      <g transform={`translate(100 ${mouth})rotate(90)`}>
        <Tunnel x={0} y={0} length={HOLE} r={32} rings={6} />
      </g>
      <path
        stroke-width="2"
        stroke-linecap="round"
        stroke-dasharray="0 5"
        d={`M${stops.map(({ x, y }) => `${x} ${y}`).join('L')}`}
      />
      {stops.map(({ kind, name, x, y }) => (
        <>
          {RELAY_GLYPHS[kind]({ x, y })}
          <Label x={156} y={y + 4} align="start">
            {name}
          </Label>
        </>
      ))}
      <Label
        x={156}
        y={mouth + HOLE / 2 + 4}
        align="start"
        note={`${writeHours(crossingHours(PROXIMA_LIGHT_YEARS))} in the wormhole`}
      />
    </Drawing>
  );
}
