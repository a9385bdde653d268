import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useReducer, useRef } from 'preact/hooks';

interface Props {
  /** Without any, it hides the last that it had. */
  readonly children: ComponentChildren;
  /** What it is likely to show next. While hidden, it makes that ready after the paint. */
  readonly expected?: () => ComponentChildren;
}

/**
 * A form that comes and goes without being taken down. When its turn comes it needs only its figures changed, where
 * building it and laying it out afresh would take more than a frame.
 */
export function Standby({ children, expected }: Props): JSX.Element {
  const kept = useRef(children);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  if (children) kept.current = children;
  useEffect(() => {
    if (children || !expected) return;
    kept.current = expected() || kept.current;
    redraw();
  }, [expected]);
  return (
    <div class={children ? 'stack' : 'stack enc-standby'} data-form>
      {kept.current}
    </div>
  );
}
