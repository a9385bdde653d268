import type { ComponentChildren, JSX } from 'preact';

/** Why an input was refused. With nothing to say, it renders nothing. */
export const Alert = ({
  id,
  children,
}: {
  readonly id?: string;
  readonly children: ComponentChildren;
}): JSX.Element | null =>
  children ? (
    <p class="problem" role="alert" id={id}>
      {children}
    </p>
  ) : null;
