import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { facesOf } from '../../dice/dice.ts';
import { rollLive } from '../../dice/live.ts';
import { readFaces } from '../../dice/read-faces.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import type { Asking } from './use-roller.ts';
import './roller.css';

const MOST_BUTTONS = 20;
const MOST_TAPS = 4;

function TypedFaces({ wanted, give }: Asking): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const enter = (): void => {
    const reading = readFaces(text, wanted);
    setProblem(reading.ok ? undefined : reading.problem);
    if (!reading.ok) return;
    setText('');
    give(reading.value);
  };
  return (
    <>
      <TextField label="Faces, with spaces between" value={text} onChange={setText} problem={problem} onEnter={enter} />
      <Button onClick={enter}>Enter faces</Button>
    </>
  );
}

/** Takes the faces of real dice: by a key for each face, or typed where there are many. */
export function FaceKeys(asking: Asking): JSX.Element {
  const { wanted, given, give, cancel } = asking;
  const { count, sides, label } = wanted;
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    return () => opener?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(
    () => box.current?.querySelector<HTMLElement>('input, button')?.focus(),
    [label, sides, count > MOST_TAPS],
  );

  return (
    <fieldset class="face-prompt" ref={box}>
      <legend aria-live="polite">
        {label}: what did {count > 1 ? `your ${count}D${sides}` : `your D${sides}`} show?
      </legend>
      {sides <= MOST_BUTTONS && count <= MOST_TAPS ? (
        <div class="keys">
          {Array.from({ length: sides }, (_, at) => (
            <Button onClick={() => give([at + 1])}>{at + 1}</Button>
          ))}
        </div>
      ) : (
        <TypedFaces {...asking} />
      )}
      <div class="actions">
        <Button kind="quiet" onClick={() => give(facesOf(rollLive((dice) => dice.sum(count, sides, label)).throws))}>
          Roll for me
        </Button>
        <Button kind="quiet" onClick={cancel}>
          Cancel
        </Button>
        {given.length > 0 && <span class="note">So far: {given.slice(-12).join(', ')}</span>}
      </div>
    </fieldset>
  );
}
