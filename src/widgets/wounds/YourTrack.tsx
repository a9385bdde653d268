import type { JSX } from 'preact';
import { enduranceLevel } from '../../rules/character/levels.ts';
import { successChance } from '../../rules/core/skill-roll.ts';
import { writeHitPoints } from '../../rules/wounds/hit-points.ts';
import { percent } from '../../text/format.ts';
import { Readout } from '../../ui/Readout.tsx';
import { Yours } from '../yours/Yours.tsx';
import { WoundTrack } from './WoundTrack.tsx';

export const YourTrack = (): JSX.Element => (
  <Yours title="Your hit points">
    {(character) => (
      <>
        <WoundTrack st={character.stats.st} health={character.health} />
        <div class="readouts">
          <Readout label="Hit points" name="hit-points">
            {writeHitPoints(character.stats.st)}
          </Readout>
          <Readout label="Stays conscious" name="stays-conscious">
            {percent(successChance(enduranceLevel(character)))}
          </Readout>
        </div>
      </>
    )}
  </Yours>
);
