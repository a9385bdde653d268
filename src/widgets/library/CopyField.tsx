import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import '../../ui/fields.css';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly lines: number;
}

/** Text to take elsewhere. It is copied as it appears, and stays in view, since Safari copies only during a tap. */
export function CopyField({ label, text, lines }: Props): JSX.Element {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ readonly text: string; readonly copied: boolean }>();

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, copied: true });
    } catch {
      // Plain HTTP has no clipboard object, but the older command still works there.
      field.current?.focus();
      field.current?.select();
      setTried({ text, copied: (document as { execCommand(name: string): boolean }).execCommand('copy') });
    }
  };
  useLayoutEffect(() => {
    // It may open below the foot of the screen, where nobody would see that it has been copied.
    field.current?.parentElement?.querySelector('button')?.focus();
    void copy();
  }, []);

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} ref={field} readOnly rows={lines} value={text} />
      <div class="actions">
        <Button label={`Copy ${label}`} onClick={copy}>
          Copy
        </Button>
        <span class="note" role="status">
          {tried?.text === text && (tried.copied ? 'Copied.' : 'Press Copy, or copy it by hand.')}
        </span>
      </div>
    </div>
  );
}
