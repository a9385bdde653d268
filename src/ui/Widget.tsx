import type { ComponentChildren, JSX } from 'preact';
import { Unhurried } from './Unhurried.tsx';
import './widget.css';

interface Props {
  readonly title: string;
  /** Stands at the right of the title: a link to the full tool, say. */
  readonly aside?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The panel around every island. Its children stack with an even gap. */
export const Widget = ({ title, aside, class: extra, children }: Props): JSX.Element => (
  <Unhurried as="section" class={extra ? `widget ${extra}` : 'widget'} aria-label={title} data-pagefind-ignore>
    <header>
      <b>{title}</b>
      {aside}
    </header>
    {children}
  </Unhurried>
);
