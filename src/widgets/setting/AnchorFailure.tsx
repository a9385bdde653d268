import type { JSX } from 'preact';
import { collapseHours, crossingHours, ESCAPE_SHARE, escapes, hoursToGo } from '../../rules/setting/wormholes.ts';
import { writeHours } from '../../text/duration.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Ship, Tunnel } from './glyphs.tsx';

const [LEFT, LENGTH] = [16, 308];
const SAFE_FROM = LEFT + LENGTH * (1 - ESCAPE_SHARE);

/** Whether a ship inside a wormhole gets out before it closes. */
export function AnchorFailure(): JSX.Element {
  const { values, bind } = useForm({ lightYears: 6, inside: 34 });
  const { lightYears, inside } = values;
  const toGo = hoursToGo(lightYears, inside);
  const fate = toGo === 0 ? 'Already out' : escapes(lightYears, inside) ? 'Gets out' : 'Lost';

  return (
    <Widget title="An anchor fails">
      <svg class="drawing" viewBox="0 0 340 100" role="img" aria-label="The ship’s place in the wormhole">
        <Tunnel x={LEFT} y={40} length={LENGTH} r={36} rings={14} />
        <Ship x={LEFT + LENGTH * (1 - toGo / crossingHours(lightYears))} y={40} length={20} hot />
        <path stroke-dasharray="3 3" d={`M${SAFE_FROM} 4v94`} />
        <text class="faint" x={SAFE_FROM - 6} y="96" text-anchor="end">
          Too far to go
        </text>
        <text x={SAFE_FROM + 6} y="96">
          Safe
        </text>
      </svg>
      <div class="readouts">
        <Readout label="Still to fly" name="to-go">
          {toGo > 0 ? writeHours(toGo) : 'None'}
        </Readout>
        <Readout label="Closes within" name="collapse">
          {writeHours(collapseHours(lightYears))}
        </Readout>
        <Readout label="The ship" name="fate">
          {fate}
        </Readout>
      </div>
      <div class="fields">
        <NumberField label="Length" min={0.1} max={1000} decimal unit="ly" {...bind('lightYears')} />
        <NumberField label="Hours inside" min={0} max={10_000} decimal {...bind('inside')} />
      </div>
    </Widget>
  );
}
