import type { JSX } from 'preact';
import { writeFormula } from '../../dice/formula.ts';
import { INITIATIVE_DIE } from '../../rules/combat/initiative.ts';
import { runningRate, walkingRate } from '../../rules/combat/movement.ts';
import { Readout } from '../../ui/Readout.tsx';
import { Yours } from '../yours/Yours.tsx';

export const YourMovement = (): JSX.Element => (
  <Yours title="In a round">
    {({ stats: { ag } }) => (
      <div class="readouts">
        <Readout label="Walk" name="walk" unit="m">
          {walkingRate(ag)}
        </Readout>
        <Readout label="Run" name="run" unit="m">
          {runningRate(ag)}
        </Readout>
        <Readout label="Initiative" name="initiative">
          {writeFormula({ ...INITIATIVE_DIE, modifier: ag })}
        </Readout>
      </div>
    )}
  </Yours>
);
