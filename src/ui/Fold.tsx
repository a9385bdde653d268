import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { Unhurried } from './Unhurried.tsx';

interface Props {
  readonly title: string;
  /** What is set inside, so that a closed fold hides nothing that counts. */
  readonly hint?: string;
  readonly children: ComponentChildren;
}

/** The rarer controls of a widget. They are not rendered until it opens, so they cost the page no bytes or time. */
export function Fold({ title, hint, children }: Props): JSX.Element {
  const [opened, setOpened] = useState(false);
  // The reader may have opened it before the island woke.
  const look = useCallback((fold: HTMLDetailsElement | null) => {
    if (fold?.open) setOpened(true);
  }, []);
  return (
    <details class="fold" ref={look} onToggle={({ currentTarget }) => look(currentTarget)}>
      <summary>
        {title} {hint && <small>{hint}</small>}
      </summary>
      {opened && <Unhurried class="stack">{children}</Unhurried>}
    </details>
  );
}
