import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Played } from '../../dice/dice.ts';
import { rollLive } from '../../dice/live.ts';
import { Faces } from '../../ui/DieFace.tsx';
import { RollControls } from './RollControls.tsx';
import { type RollRequest, useRoller } from './use-roller.ts';
import './roller.css';

interface Props<T> extends RollRequest<T> {
  /** The words on the button. */
  readonly action?: string;
  /** What the rule was given, as plain data. When it changes, a result that no longer fits it is taken down. */
  readonly inputs?: unknown;
  /** Hears that the result was taken down, so that a lit row can go out too. */
  readonly onClear?: () => void;
  readonly disabled?: boolean;
  /** More about the result, under the line that `describe` gives. */
  readonly children?: (result: T) => ComponentChildren;
}

type Shown<T> = Played<T> & { readonly line: string; readonly serial: number };

/** The roll button, the switch to real dice, and the result with its faces. */
export function Roller<T>({ action = 'Roll', inputs, onClear, disabled, children, ...request }: Props<T>): JSX.Element {
  const { roll, asking } = useRoller();
  const [shown, setShown] = useState<Shown<T>>();
  useLayoutEffect(() => {
    asking?.cancel();
    if (!shown) return;
    setShown(undefined);
    onClear?.();
  }, [JSON.stringify(inputs)]);

  const toShow = (played: Played<T>): Shown<T> => ({
    ...played,
    line: request.describe(played.result),
    serial: (shown?.serial ?? 0) + 1,
  });
  const draw = ({ serial, throws, line, result }: Shown<T>): JSX.Element => (
    <div class="result stack" key={serial}>
      <Faces throws={throws} />
      <output name="result">{line}</output>
      {children?.(result)}
    </div>
  );

  const onRoll = (played: Played<T>): void => {
    setShown(toShow(played));
    request.onRoll?.(played);
  };
  return (
    <RollControls
      action={action}
      disabled={disabled}
      onPress={() => roll({ ...request, onRoll })}
      asking={asking}
      sample={() => !disabled && draw(toShow(rollLive(request.rule)))}
    >
      <div aria-live="polite">{shown && !asking && draw(shown)}</div>
    </RollControls>
  );
}
