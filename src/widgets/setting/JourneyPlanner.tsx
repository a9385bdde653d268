import type { JSX } from 'preact';
import { CRUISE_KPH, type Route, SIGNAL_KPH, type Times, timesOf } from '../../rules/setting/journey.ts';
import { passageFor } from '../../rules/setting/passage.ts';
import { PER_LIGHT_YEAR, PROXIMA_LIGHT_YEARS } from '../../rules/setting/wormholes.ts';
import { TOP_SPEED } from '../../rules/starships/drive.ts';
import { writeHours } from '../../text/duration.ts';
import { count, figure } from '../../text/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { href } from '../../ui/href.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Planet, Ship, Tunnel } from './glyphs.tsx';
import './setting-widgets.css';

const TRIPS = [
  { id: true, name: 'Another star' },
  { id: false, name: 'Same system' },
];
const PACES = [
  { id: CRUISE_KPH, name: 'Cruising' },
  { id: TOP_SPEED, name: 'Flat out' },
];
const DISTANCE = { min: 0, max: 100_000, decimal: true, unit: 'million km', step: 50 };

const RouteMap = ({ times, hops }: { readonly times: Times; readonly hops: boolean }): JSX.Element => (
  <svg class="drawing" viewBox="0 0 340 92" role="img" aria-label="The legs of the journey" text-anchor="middle">
    <path stroke-dasharray="2 4" d="M24 46h292" />
    <Planet x={13} y={46} r={11} />
    <Planet x={327} y={46} r={11} />
    {hops && <Tunnel x={122} y={46} length={96} r={24} rings={6} />}
    <Ship x={hops ? 72 : 172} y={46} length={22} hot />
    <text x={hops ? 60 : 170} y="84">
      {writeHours(times.outward)}
    </text>
    {hops && (
      <>
        <text x="170" y="14">
          {writeHours(times.wormhole)}
        </text>
        <text x="280" y="84">
          {writeHours(times.inward)}
        </text>
      </>
    )}
  </svg>
);

/** How long a trip takes, what it costs, and how far ahead of it a message would arrive. */
export function JourneyPlanner(): JSX.Element {
  const { values, bind } = useForm({
    hops: true,
    kph: CRUISE_KPH,
    outward: 300,
    lightYears: PROXIMA_LIGHT_YEARS,
    inward: 240,
  });
  const { hops, kph, outward, lightYears, inward } = values;
  const route: Route = hops ? { outward, lightYears, inward } : { outward, lightYears: 0, inward: 0 };
  const times = timesOf(route, kph);
  const { days, liner, privateHire } = passageFor(times.total);

  return (
    <Widget title="Journey planner">
      <RouteMap times={times} hops={hops} />
      <div class="pair journey-figures">
        <Readout label="By ship" name="journey">
          {writeHours(times.total)}
        </Readout>
        <Readout label="By signal" name="signal">
          {writeHours(timesOf(route, SIGNAL_KPH).total)}
        </Readout>
        <Readout label="Liner fare" name="liner" unit="cr">
          {figure(liner)}
        </Readout>
        <Readout label="Private hire" name="private-hire" unit="cr">
          {figure(privateHire)}
        </Readout>
      </div>
      <div class="fields">
        <Choice label="Bound for" options={TRIPS} broad {...bind('hops')} />
        <Choice label="Pace" options={PACES} broad {...bind('kph')} />
        <NumberField label={hops ? 'To the wormhole' : 'Distance'} broad {...DISTANCE} {...bind('outward')} />
        {hops && (
          <>
            <NumberField label="From the far mouth" broad {...DISTANCE} {...bind('inward')} />
            <NumberField label="Wormhole length" broad min={0} max={1000} decimal unit="ly" {...bind('lightYears')} />
          </>
        )}
      </div>
      <p class="working">
        {figure(route.outward + route.inward)} million km at{' '}
        <a href={href('/setting/space-travel/#how-fast')}>{figure(Math.round(kph))} kph</a>
        {hops && (
          <>
            , and {figure(lightYears)} ly at{' '}
            <a href={href('/setting/wormholes/#making-the-hop')}>{PER_LIGHT_YEAR.crossingHours} hours each</a>
          </>
        )}
        . The <a href={href('/reference/equipment/#fares')}>fares</a> are for {count(days, 'day')}, and the signal goes
        by <a href={href('/setting/stations-and-signals/#signals')}>tachyon relay</a>.
      </p>
    </Widget>
  );
}
