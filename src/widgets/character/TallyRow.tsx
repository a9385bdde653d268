import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { steady } from '../../ui/steady.tsx';
import { useKeptFocus } from '../../ui/use-kept-focus.ts';
import './tally-row.css';

/** One of a row's two buttons. Without its handler it does nothing, but keeps the focus. */
interface Press {
  readonly label: string;
  /** It works, but would break a rule. */
  readonly unwise?: boolean;
}

interface Props {
  readonly name: ComponentChildren;
  readonly note: ComponentChildren;
  /** Undefined for something that the character does not have. */
  readonly tally?: { readonly label: string; readonly value: number };
  readonly less?: Press;
  readonly more: Press;
  readonly onLess?: () => void;
  readonly onMore?: () => void;
  readonly children?: ComponentChildren;
}

const button = ({ label, unwise }: Press, sign: string, press?: () => void): JSX.Element => (
  <button
    type="button"
    class={unwise ? 'unwise' : undefined}
    aria-label={label}
    aria-disabled={!press || undefined}
    onClick={press}
  >
    {sign}
  </button>
);

const focusPlus = (row?: Element | null): void =>
  [...(row?.querySelectorAll<HTMLElement>(':scope > button') ?? [])].at(-1)?.focus({ preventScroll: true });

/** When a press removes the control that had the focus, the row's plus takes it, or a neighbour's if the row goes too. */
function useRowFocus(): RefObject<HTMLDivElement> {
  const row = useKeptFocus(focusPlus);
  const hasFocus = (): boolean => row.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(
    () => () => void (hasFocus() && focusPlus(row.current?.nextElementSibling ?? row.current?.previousElementSibling)),
    [],
  );
  return row;
}

/** A skill or an item, with its number between a minus and a plus. */
export const TallyRow = steady(
  ({ name, note, tally, less, more, onLess, onMore, children }: Props): JSX.Element => (
    <div class={tally ? 'tally held' : 'tally'} ref={useRowFocus()}>
      <p>
        {name} <small>{note}</small>
      </p>
      {tally && less && button(less, '−', onLess)}
      {tally && <output aria-label={tally.label}>{tally.value}</output>}
      {button(more, '+', onMore)}
      {children}
    </div>
  ),
);
