import type { JSX } from 'preact';
import { winChance } from '../../rules/core/opposed-roll.ts';
import type { Person, Ship } from '../../rules/encounter/combatants.ts';
import { allOf, targetsFor } from '../../rules/encounter/fight.ts';
import { contestant } from '../../rules/encounter/rolls.ts';
import { percent } from '../../text/format.ts';
import { Readout } from '../../ui/Readout.tsx';
import { Select } from '../../ui/Select.tsx';
import { Working } from '../../ui/Working.tsx';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

/** An opposed roll between two drivers or two helmsmen. */
export function ContestForm({ tracker, each }: TrackerProps & { readonly each: Person | Ship }): JSX.Element {
  const { fight } = tracker;
  const [rival, picker] = usePick(
    targetsFor(each, allOf(fight, each.kind)).filter((other) => contestant(fight, other)),
  );
  const [first, second] = [contestant(fight, each), rival && contestant(fight, rival)];
  if (!rival || !first || !second) return <p class="note">It takes two who are fit to steer.</p>;
  return (
    <>
      <Select label="Against" {...picker} />
      <div>
        <Working label={first.name} terms={first.terms} />
        <Working label={second.name} terms={second.terms} />
      </div>
      <Take tracker={tracker} action={{ do: 'contest', rival: rival.id }} label="Outmanoeuvre" kind="primary">
        <Readout label="Wins" name="wins">
          {percent(winChance(first, second))}
        </Readout>
      </Take>
    </>
  );
}
