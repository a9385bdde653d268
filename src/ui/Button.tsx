import type { ComponentChildren, JSX } from 'preact';
import './widget.css';

interface Props {
  readonly onClick: () => void;
  /** `primary` is the one thing to do next; `quiet` has no border. */
  readonly kind?: 'primary' | 'quiet';
  /** A fuller name for screen readers. It must contain the words on the button. */
  readonly label?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

export const Button = ({ onClick, kind, label, pressed, disabled, children }: Props): JSX.Element => (
  <button
    type="button"
    class={kind ? `button ${kind}` : 'button'}
    aria-label={label}
    aria-pressed={pressed}
    // A button that was truly disabled by its own press would drop the keyboard's focus.
    aria-disabled={disabled || undefined}
    onClick={() => disabled || onClick()}
  >
    {children}
  </button>
);
