import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { TallyRow } from './TallyRow.tsx';

interface Props {
  readonly name: JSX.Element | string;
  readonly note: string;
  /** What is being named: "Drive specialty". */
  readonly label: string;
  readonly suggestions?: readonly string[];
  readonly unwise: boolean;
  /** Gives the reason if the name will not do. */
  readonly onName: (name: string) => string | undefined;
}

/** A row for a skill that needs a name before it can be bought: a specialty, or one of the player's own. */
export function NameSkill({ name, note, label, suggestions = [], unwise, onName }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const buy = (named: string): void => {
    const refusal = named.trim() ? onName(named.trim()) : 'Give it a name first.';
    setProblem(refusal);
    if (refusal) return;
    setText('');
    setOpen(false);
  };
  return (
    <TallyRow name={name} note={note} more={{ label: `Add a ${label}`, unwise }} onMore={() => setOpen(!open)}>
      {open && (
        <div class="stack">
          {suggestions.length > 0 && (
            <div class="actions">
              {suggestions.map((suggestion) => (
                <Button onClick={() => buy(suggestion)}>{suggestion}</Button>
              ))}
            </div>
          )}
          <div class="step-entry">
            <TextField
              label={`Name the ${label}`}
              value={text}
              onChange={setText}
              problem={problem}
              onEnter={() => buy(text)}
            />
            <Button onClick={() => buy(text)}>Buy</Button>
          </div>
        </div>
      )}
    </TallyRow>
  );
}
