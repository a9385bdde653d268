import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Id } from '../../rules/encounter/actions.ts';
import { type Combatant, isPresent, takesTurns } from '../../rules/encounter/combatants.ts';
import type { Fight } from '../../rules/encounter/fight.ts';
import { describeSeat, rosterOf } from '../../rules/encounter/status.ts';
import { Glyph } from './Glyph.tsx';
import { Meter, Tags } from './Standing.tsx';

interface RowProps {
  readonly each: Combatant;
  readonly initiative?: number;
  readonly seat?: string;
  readonly acting: boolean;
  readonly toggle?: (id: Id | undefined) => void;
  readonly card?: ComponentChildren;
}

function Row({ each, initiative, seat, acting, toggle, card }: RowProps): JSX.Element {
  // The same element again tells Preact that there is nothing in it to compare.
  return useMemo(() => {
    const standing = each.kind === 'vehicle' ? isPresent(each) : takesTurns(each);
    const face = (
      <>
        <span class="enc-place">
          <Glyph kind={each.kind} />
          {initiative !== undefined && <span class="unseen">Initiative </span>}
          {initiative}{' '}
        </span>
        <b>
          {each.name} <span class="unseen">({each.side}) </span>
        </b>
        <Meter each={each} />
        <Tags each={each} seat={seat} />
      </>
    );
    return (
      <li class={standing ? each.side : `${each.side} down`} aria-current={acting || undefined}>
        {toggle ? (
          <button
            type="button"
            class="enc-row"
            aria-expanded={Boolean(card)}
            onClick={() => toggle(card ? undefined : each.id)}
          >
            {face}
          </button>
        ) : (
          <div class="enc-row">{face}</div>
        )}
        {card}
      </li>
    );
  }, [each, initiative, seat, acting, card]);
}

interface Props {
  readonly fight: Fight;
  /** What opens under a row that is tapped. Without it, the list is only read. */
  readonly card?: (each: Combatant) => ComponentChildren;
}

/** Everyone in the encounter, in the order of turns. */
export function Roster({ fight, card }: Props): JSX.Element {
  const [open, setOpen] = useState<Id>();
  return (
    <ol class="enc-roster" aria-label="Combatants">
      {rosterOf(fight).map(({ each, initiative }) => (
        <Row
          key={each.id}
          each={each}
          initiative={initiative}
          seat={describeSeat(fight, each)}
          acting={each.id === fight.turn}
          toggle={card && setOpen}
          card={each.id === open ? card?.(each) : undefined}
        />
      ))}
    </ol>
  );
}
