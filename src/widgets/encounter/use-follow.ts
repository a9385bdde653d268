import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Verb } from '../../rules/encounter/actions.ts';
import { type Fight, isSpent } from '../../rules/encounter/fight.ts';
import type { Moment } from '../../rules/encounter/timeline.ts';

/** Steps whose result is seen where they are taken, so that the page should stay where it is. */
const QUIET: readonly Verb[] = ['add', 'remove', 'board', 'overrule', 'house-rules'];

/** "Roll initiative", and then "End turn". */
export const onwardButton = (): HTMLElement | null => document.querySelector('.enc-bar > .actions > :last-child');

/** Brings the turn's card into view after each step, and puts the keyboard on whatever is to be done next. */
export function useFollow(latest: Moment | undefined, fight: Fight): RefObject<HTMLDivElement> {
  const card = useRef<HTMLDivElement>(null);
  const shown = useRef(latest);
  useLayoutEffect(() => {
    const fresh = shown.current !== latest || latest?.step.do === 'begin';
    shown.current = latest;
    if (!fresh || !latest || QUIET.includes(latest.step.do)) return;
    // In the frame itself, the measuring that this needs costs no second layout.
    const frame = requestAnimationFrame(() => {
      const onward = onwardButton();
      if (document.activeElement === onward || document.activeElement?.matches('body, .enc-standby *'))
        (fight.turn && !isSpent(fight) ? card.current : onward)?.focus({ preventScroll: true });
      card.current?.scrollIntoView({ block: 'start' });
    });
    return () => cancelAnimationFrame(frame);
  }, [latest]);
  return card;
}
