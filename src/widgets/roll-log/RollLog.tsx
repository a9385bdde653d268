import type { JSX } from 'preact';
import { rollLog } from '../../state/roll-log.ts';
import { Button } from '../../ui/Button.tsx';
import { useAwake } from '../../ui/use-awake.ts';

/** The one roll log, newest first. Whoever shows it brings `roll-log.css`, which would otherwise be in every page. */
export function RollLog(): JSX.Element {
  const rolls = useAwake() ? rollLog.value : [];
  const clear = (): void => {
    rollLog.value = [];
  };
  return (
    <div>
      {rolls.length === 0 ? (
        <p class="note">No rolls yet. Every roll that you make in this tab is listed here.</p>
      ) : (
        <ol class="roll-log" aria-label="Rolls, newest first" tabIndex={0}>
          {rolls.map(({ serial, title, outcome, faces }) => (
            <li key={serial}>
              {title}: <b>{outcome}</b> <small>{faces}</small>
            </li>
          ))}
        </ol>
      )}
      <div class="actions">
        <Button kind="quiet" disabled={rolls.length === 0} onClick={clear}>
          Clear the log
        </Button>
      </div>
    </div>
  );
}
