import type { ComponentChildren, JSX } from 'preact';
import { href } from '../ui/href.ts';
import { Marked } from './Marked.tsx';

/** What every kind of result shows. */
export interface Listing {
  readonly title: string;
  readonly address: string;
  readonly trail: readonly string[];
}

interface Props extends Listing {
  readonly id: string;
  readonly active: boolean;
  readonly marks: RegExp;
  readonly children: ComponentChildren;
}

/** One row of the combobox's popup. That is a grid, because a listbox's options may not hold tables or buttons. */
export const Result = ({ id, title, address, trail, active, marks, children }: Props): JSX.Element => (
  // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the focus stays in the combobox
  <div role="row" data-search-result>
    {/* biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: as for the row */}
    <div role="gridcell" id={id} aria-selected={active}>
      <a href={href(address)}>
        <b>
          <Marked text={title} marks={marks} />
        </b>{' '}
        <small>{trail.join(' › ')}</small>
      </a>{' '}
      {children}
    </div>
  </div>
);
