import { type ComponentChild, render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { whenIdle } from './when-idle.ts';

/**
 * Code, styles and type are several times slower at their first use. So once, when the page is idle, this builds and
 * lays out a sample of what a tap will show, and takes it down again before anything is painted or announced.
 */
export function useRehearsal(stage: { readonly current: Element | null }, sample: () => ComponentChild): void {
  const latest = useRef(sample);
  latest.current = sample;
  useEffect(
    () =>
      whenIdle(() => {
        if (!stage.current) return;
        const shown = latest.current();
        if (!shown) return;
        const box = stage.current.appendChild(document.createElement('div'));
        render(shown, box);
        box.getBoundingClientRect();
        render(null, box);
        box.remove();
      }),
    [],
  );
}
