import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Quiet buttons undo, cancel or start again, and the others here only set or show something. */
const ACTS = 'button:not(.quiet, .stepper *, [aria-pressed], [aria-expanded])';
const FRESH_START = 'fresh-start';

/** Drops refused text, which belonged to the record that the reader is leaving. */
export const dropRefusals = (): void => void dispatchEvent(new Event(FRESH_START));

/**
 * While a field refuses its text, its form holds an earlier figure. So the form's buttons, and Enter, lead back to the
 * field and do nothing else. A form is the nearest `data-form` element, or else the whole panel.
 */
export function useRefusal(refusing: boolean, drop: () => void): RefObject<HTMLInputElement> {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current;
    if (!refusing || !input) return;
    const leadBack = (event: Event): void => {
      const target = event.target as Element;
      if (!('key' in event ? event.key === 'Enter' && target.matches('input') : target.closest(ACTS))) return;
      event.stopPropagation();
      input.closest('details')?.setAttribute('open', '');
      input.focus();
    };
    const over = new AbortController();
    for (const type of ['click', 'keydown'])
      input.closest('[data-form], section')?.addEventListener(type, leadBack, { capture: true, signal: over.signal });
    addEventListener(FRESH_START, drop, { signal: over.signal });
    return () => over.abort();
  }, [refusing]);
  return field;
}
