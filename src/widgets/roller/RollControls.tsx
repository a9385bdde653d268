import type { ComponentChild, ComponentChildren, JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { useKeptFocus } from '../../ui/use-kept-focus.ts';
import { useRehearsal } from '../../ui/use-rehearsal.ts';
import { FacePrompt } from './FacePrompt.tsx';
import { RealDiceSwitch } from './RealDiceSwitch.tsx';
import type { Asking } from './use-roller.ts';

interface Props {
  /** The words on the button. */
  readonly action: string;
  readonly disabled?: boolean;
  readonly onPress: () => void;
  readonly asking: Asking | undefined;
  /** A result to rehearse, where `children` will show one. */
  readonly sample?: () => ComponentChild;
  readonly children?: ComponentChildren;
}

/** The roll button, the switch to real dice and the prompt for their faces. */
export function RollControls({ action, disabled, onPress, asking, sample, children }: Props): JSX.Element {
  const box = useKeptFocus((within) => within.querySelector('button')?.focus({ preventScroll: true }));
  useRehearsal(box, () => sample?.());
  return (
    <div class="roller no-print" ref={box}>
      <div class="actions">
        <Button kind="primary" disabled={disabled} onClick={onPress}>
          {action}
        </Button>
        <RealDiceSwitch />
      </div>
      <FacePrompt asking={asking} />
      {children}
    </div>
  );
}
