import type { JSX } from 'preact';
import type { Combatant } from '../../rules/encounter/combatants.ts';
import { pointsOf, statusOf } from '../../rules/encounter/status.ts';
import { figure } from '../../text/format.ts';
import './roster.css';

/** Hit points or hull, a cell for each. */
export function Meter({ each }: { readonly each: Combatant }): JSX.Element {
  const { left, full } = pointsOf(each);
  return (
    <span class="enc-meter">
      <span>
        <b>{figure(left)}</b>/{full} <span class="unseen">{each.kind === 'ship' ? 'hull' : 'hit points'}</span>
      </span>
      <svg viewBox={`0 0 ${full} 2`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 1h${full}`} />
        <path d={`M0 1h${Math.max(0, left)}`} />
      </svg>
    </span>
  );
}

/** Everything that the fight remembers about someone, a phrase for each. */
export function Tags({ each, seat }: { readonly each: Combatant; readonly seat?: string }): JSX.Element {
  const { ills, notes } = statusOf(each);
  return (
    <span class="enc-tags">
      {ills.map((phrase) => (
        <span class="ill">{phrase} </span>
      ))}
      {[...(seat ? [seat] : []), ...notes].map((phrase) => (
        <span>{phrase} </span>
      ))}
    </span>
  );
}
