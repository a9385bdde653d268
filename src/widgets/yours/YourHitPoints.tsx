import type { JSX } from 'preact';
import { writeHitPoints } from '../../rules/wounds/hit-points.ts';
import { Readout } from '../../ui/Readout.tsx';
import { WoundTrack } from '../wounds/WoundTrack.tsx';
import { Yours } from './Yours.tsx';

export const YourHitPoints = (): JSX.Element => (
  <Yours title="Hit-point track">
    {({ stats, health }) => (
      <>
        <div class="pair">
          <Readout label="Strength" name="strength">
            {stats.st}
          </Readout>
          <Readout label="Hit points" name="hit-points">
            {writeHitPoints(stats.st)}
          </Readout>
        </div>
        <WoundTrack st={stats.st} health={health} />
      </>
    )}
  </Yours>
);
