import type { JSX } from 'preact';
import { rollLog } from '../../state/roll-log.ts';
import { Button } from '../../ui/Button.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import './roll-log.css';

/** The one roll log, newest first. */
export function RollLog(): JSX.Element {
  const rolls = useAwake() ? rollLog.value : [];
  const clear = (): void => {
    rollLog.value = [];
  };
  if (rolls.length === 0) return <p class="note">No rolls yet. Every roll that you make in this tab is listed here.</p>;
  return (
    <div>
      <ol class="roll-log" aria-label="Rolls, newest first" tabIndex={0}>
        {rolls.map(({ serial, title, outcome, faces }) => (
          <li key={serial}>
            {title}: <b>{outcome}</b> <small>{faces}</small>
          </li>
        ))}
      </ol>
      <Button kind="quiet" onClick={clear}>
        Clear the log
      </Button>
    </div>
  );
}
