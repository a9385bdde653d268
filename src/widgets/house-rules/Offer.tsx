import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HouseRules } from '../../rules/house-rules.ts';
import { readHouseLink } from '../../saves/house-rules-link.ts';
import { setHouseRules } from '../../state/house-rules.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { dropHash } from '../../ui/use-hash.ts';
import type { Switch } from './HouseRules.tsx';

interface Props {
  readonly hash: string;
  readonly switches: readonly Switch[];
  readonly rules: HouseRules;
}

/** Shows what a link to a set of house rules would change, and changes it only if the reader agrees. */
export function Offer({ hash, switches, rules }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const link = readHouseLink(hash);
  const offered = link.ok ? link.value : [];
  const changes = link.ok ? switches.filter(({ id }) => offered.includes(id) !== (rules[id] ?? false)) : [];
  const close = (): void => dialog.current?.close();
  const agree = (): void => {
    setHouseRules(offered);
    close();
  };
  return (
    <dialog ref={dialog} class="house-offer" aria-label="House rules from a link" onClose={dropHash}>
      <div class="stack">
        <h2 tabIndex={-1} autofocus>
          {changes.length > 0 ? 'Use these house rules?' : 'Nothing has changed'}
        </h2>
        {!link.ok && <Alert>{link.problem}</Alert>}
        {link.ok && changes.length === 0 && <p>You already play by the house rules in this link.</p>}
        {changes.map(({ id, name, effect }) => (
          <p>
            <b>
              Switch {rules[id] ? 'off' : 'on'}: {name}.
            </b>{' '}
            {rules[id] ? 'The standard rule returns.' : effect}
          </p>
        ))}
        {changes.length > 0 && <p class="note">Your characters keep the rules that they were built under.</p>}
        <div class="actions">
          {changes.length > 0 && (
            <Button kind="primary" onClick={agree}>
              Use them
            </Button>
          )}
          <Button onClick={close}>{changes.length > 0 ? 'Keep mine' : 'Close'}</Button>
        </div>
      </div>
    </dialog>
  );
}
