import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SceneId } from '../../rules/encounter/scenes.ts';
import { Alert } from '../../ui/Alert.tsx';
import { NOT_LOADED } from '../library/not-loaded.ts';
import { Glyph } from './Glyph.tsx';
import { loadParts, missingParts } from './parts.ts';
import { onwardButton } from './use-follow.ts';
import type { TrackerProps } from './use-tracker.ts';

const OFFERS = [
  { id: 'gunfight', kind: 'person', name: 'Gunfight', cast: 'A marine, a cop and a doctor meet three pirates.' },
  { id: 'chase', kind: 'vehicle', name: 'Road chase', cast: 'An armed patrol car closes on a smuggler.' },
  { id: 'duel', kind: 'ship', name: 'Ship duel', cast: 'A Navy gunboat runs at a raider’s flank.' },
] as const;

/** One tap to a fight that is ready to roll. */
export function Scenes({ tracker: { fight, setUp } }: TrackerProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const open = async (id: SceneId, name: string): Promise<void> => {
    const { SCENES } = await import('../../rules/encounter/scenes.ts');
    const actions = SCENES[id](fight.rules);
    await loadParts(missingParts(actions));
    setUp(name, actions);
    onwardButton()?.focus({ preventScroll: true });
  };
  // A scene numbers its own cast from 1.
  if (fight.added > 0) return <p class="note">Nobody is here.</p>;
  return (
    <div class="enc-scenes">
      <p class="caption">Start from a scene</p>
      {OFFERS.map(({ id, kind, name, cast }) => (
        <button type="button" onClick={() => open(id, name).catch(() => setProblem(NOT_LOADED))}>
          <Glyph kind={kind} />
          <b>{name}</b> <span>{cast}</span>
        </button>
      ))}
      <Alert>{problem}</Alert>
    </div>
  );
}
