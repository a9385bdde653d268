import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly shown: boolean;
  readonly children: ComponentChildren;
}

/**
 * A form that comes and goes. It is built before it is wanted, and while hidden it stays as it was. Its turn then needs
 * only its figures changed, where building and laying it out afresh would take most of a frame.
 */
export function Standby({ shown, children }: Props): JSX.Element {
  const kept = useRef(children);
  if (shown || !kept.current) kept.current = children;
  return <div class={shown ? 'stack' : 'stack enc-standby'}>{kept.current}</div>;
}
