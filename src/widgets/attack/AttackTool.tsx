import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../../ui/Alert.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Widget } from '../../ui/Widget.tsx';
import { AttackPanel } from './AttackPanel.tsx';
import { FighterPickers } from './FighterPicker.tsx';
import { type AttackQuery, readAttackQuery } from './read-attack-query.ts';
import { useFighters } from './use-fighters.ts';

/** The resolver with every weapon. A query sets up the attack in place of the reader's character. */
export function AttackTool(): JSX.Element {
  const { picks, attacker, target } = useFighters();
  const [query, setQuery] = useState<AttackQuery>();
  useQuery((params) => {
    const asked = readAttackQuery(params);
    if (asked) picks.change({ attacker: undefined });
    setQuery(asked);
  });
  const setup = query?.setup;
  return (
    <Widget title="Attack resolver">
      <Alert>{query?.refusals.join(' ')}</Alert>
      <FighterPickers picks={picks} />
      <AttackPanel {...setup} attacker={attacker ?? setup?.attacker} target={target ?? setup?.target} />
    </Widget>
  );
}
