import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Recruit, Side } from '../../rules/encounter/actions.ts';
import { Button } from '../../ui/Button.tsx';
import { useTaker } from './use-taker.tsx';
import type { TrackerProps } from './use-tracker.ts';

interface Props extends TrackerProps {
  readonly recruit: Recruit | undefined;
  readonly count?: number;
}

const SIDES: readonly Side[] = ['players', 'opponents'];

/** A button for each side that a recruit could join, and word of who has. */
export function Enlist({ tracker, recruit, count = 1 }: Props): JSX.Element {
  const { take, prompt } = useTaker(tracker, JSON.stringify([recruit, count]));
  const latest = tracker.moments.at(-1);
  const [earlier] = useState(latest);
  return (
    <div class="enc-take">
      <div class="enc-sides">
        {SIDES.map((side) => (
          <Button
            disabled={!recruit}
            onClick={() => recruit && take({ do: 'add', recruit, side, ...(count > 1 && { count }) })}
          >
            Add to {side}
          </Button>
        ))}
      </div>
      {prompt}
      <p class="note" role="status">
        {latest !== earlier && latest?.step.do === 'add' && latest.fight.told[0]?.text}
      </p>
    </div>
  );
}
