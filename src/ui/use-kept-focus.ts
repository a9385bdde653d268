import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A box that keeps the keyboard's place: when a change removes the control that had the focus, it calls `refocus`. */
export function useKeptFocus(refocus: (box: HTMLElement) => void): RefObject<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  const had = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (had && box.current && document.activeElement === document.body) refocus(box.current);
  });
  return box;
}
