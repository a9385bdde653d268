import type { JSX } from 'preact';
import { hullFigures } from '../../rules/starships/design.ts';
import { describeDamage } from '../../rules/starships/ship-reports.ts';
import type { Vessel } from '../../rules/starships/vessel.ts';
import './vessel-gauge.css';

interface Props {
  readonly vessel: Vessel;
  /** The name of the `<output>` that holds the hull left. */
  readonly name?: string;
}

/** A ship's hull, a cell for each point, and whatever else is wrong aboard. */
export function VesselGauge({ vessel, name }: Props): JSX.Element {
  const { hull } = hullFigures(vessel.design.length);
  return (
    <div class="vessel-gauge">
      <label>
        <span>
          Hull <output name={name}>{vessel.hull}</output> of {hull}
        </span>
        <svg viewBox={`0 0 ${hull} 2`} preserveAspectRatio="none" aria-hidden="true">
          <path d={`M0 1h${hull}`} />
          <path d={`M0 1h${vessel.hull}`} />
        </svg>
      </label>
      {describeDamage(vessel).map((line) => (
        <p class="problem">{line}</p>
      ))}
    </div>
  );
}
