import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, nameOf } from '../../rules/character/character.ts';
import type { Crewman } from '../../rules/encounter/actions.ts';
import { allOf, type Fight } from '../../rules/encounter/fight.ts';
import { type Veteran, veteransOf } from '../../rules/encounter/veterans.ts';
import { afterFight } from '../../rules/encounter/write-back.ts';
import { describeHealth, hitPointsLeft } from '../../rules/wounds/health.ts';
import { KIND } from '../../saves/character-schema.ts';
import { findRecord, updateRecord } from '../../state/library.ts';
import { count, figure } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';

type Wear = Pick<Character, 'health' | 'shotsFired' | 'equipment'>;

const wearOf = ({ health, shotsFired, equipment }: Character): Wear => ({ health, shotsFired, equipment });

function describe({ stats: { st }, health }: Character): string {
  const stun = health.stun > 0 ? ` after ${figure(health.stun)} stun` : '';
  return `${describeHealth({ st, health })}, ${count(hitPointsLeft({ st, health }), 'hit point')}${stun}`;
}

function Sheet({ veteran }: { readonly veteran: Veteran }): JSX.Element {
  const [earlier, setEarlier] = useState<Wear>();
  const saved = findRecord(KIND, veteran.source)?.data;
  if (!saved) return <li class="note">{veteran.name} is not in this library.</li>;
  const after = afterFight(saved, veteran);
  const written = JSON.stringify(wearOf(after)) === JSON.stringify(wearOf(saved));
  const toggle = (): void => {
    updateRecord(KIND, veteran.source, (latest) => (written ? { ...latest, ...earlier } : afterFight(latest, veteran)));
    setEarlier(written ? undefined : wearOf(saved));
  };
  const verb = written ? 'Put back' : 'Write';
  return (
    <li>
      <span role="status">
        <b>{nameOf(saved)}</b>: {describe(after)}.{' '}
        {written ? 'The sheet is up to date.' : `The sheet has ${describe(saved)}.`}
      </span>
      {(!written || earlier) && (
        <Button label={`${verb}: ${nameOf(saved)}`} onClick={toggle}>
          {verb}
        </Button>
      )}
    </li>
  );
}

/** The ships that have broken up, or soon will, with a saved character among the crew. */
const wrecksIn = (fight: Fight): string[] =>
  allOf(fight, 'ship').flatMap(({ name, vessel: { fate, crew } }) =>
    fate && fate.kind !== 'exploded' && crew.some(({ source }: Crewman) => source) ? name : [],
  );

/** Carries wounds and spent ammunition over to the saved characters, one sheet at a time. */
export const WriteBack = ({ fight }: { readonly fight: Fight }): JSX.Element => (
  <div class="enc-log">
    <p class="note">Spent ammunition is written with the wounds.</p>
    {wrecksIn(fight).map((name) => (
      <p class="note">
        The game master says who gets off {name} in time. For anyone who does not, tap her in the list and overrule
        their damage before you write.
      </p>
    ))}
    <ul>
      {veteransOf(fight).map((veteran) => (
        <Sheet key={veteran.source} veteran={veteran} />
      ))}
    </ul>
  </div>
);
