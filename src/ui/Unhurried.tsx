import type { HTMLAttributes, JSX } from 'preact';
import { useEffect, useReducer, useRef } from 'preact/hooks';

type Props = HTMLAttributes<HTMLElement> & { readonly as?: 'div' | 'section' };

/**
 * A box that, while it is off the screen, takes a change only after the frame has been painted. One tap can change a
 * dozen panels that share a draft, and only those in view should delay the answer.
 */
export function Unhurried({ as = 'div', children, ...attributes }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const inView = useRef(true);
  const shown = useRef(children);
  const [, catchUp] = useReducer<number, void>((count) => count + 1, 0);
  if (inView.current || box.current?.contains(document.activeElement)) shown.current = children;

  useEffect(() => {
    if (shown.current === children) return;
    shown.current = children;
    catchUp();
  });
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => {
      inView.current = seen.at(-1)?.isIntersecting ?? true;
    });
    watcher.observe(box.current as HTMLElement);
    return () => watcher.disconnect();
  }, []);

  const Box = as as 'section';
  return (
    <Box {...attributes} ref={box}>
      {shown.current}
    </Box>
  );
}
