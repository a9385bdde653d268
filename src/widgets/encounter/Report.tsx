import type { JSX } from 'preact';
import type { Moment } from '../../rules/encounter/timeline.ts';
import { Faces } from '../../ui/DieFace.tsx';
import { href } from '../../ui/href.ts';
import { Working } from '../../ui/Working.tsx';
import { parts } from './parts.ts';

/** The log has the rest. */
const MOST_THROWS = 12;

/** What one step did: each thing that happened, with its working and its rule, and then the dice. */
export function Report({
  moment: { fight, throws },
}: {
  readonly moment: Pick<Moment, 'fight' | 'throws'>;
}): JSX.Element {
  const AttackSteps = parts.value.ground?.AttackSteps;
  return (
    <div class="enc-report">
      {fight.told.map(({ text, upshot, rule, working }) => (
        <div>
          <p class={upshot ? 'enc-upshot' : undefined}>
            {text}{' '}
            {rule && (
              <a href={href(rule)} aria-label={`Rule for: ${text}`}>
                Rule
              </a>
            )}
          </p>
          {working && <Working {...working} />}
        </div>
      ))}
      {AttackSteps && fight.blow?.result.strikes.some(({ damage, malfunction }) => damage ?? malfunction) && (
        <AttackSteps {...fight.blow} />
      )}
      {throws.length > 0 && <Faces throws={throws.slice(0, MOST_THROWS)} />}
    </div>
  );
}
