import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Character } from '../../rules/character/character.ts';
import { READY_MADE, readyMadeFor } from '../../rules/character/ready-made.ts';
import { STATS } from '../../rules/character/stats.ts';
import { Button } from '../../ui/Button.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Widget } from '../../ui/Widget.tsx';
import { Cards } from './Cards.tsx';

const CARDS = READY_MADE.map(({ name, career }) => ({ id: career, name, note: career }));

export function HeroPicker({ onPick }: { readonly onPick: (career: string) => void }): JSX.Element {
  const [career, setCareer] = useState<string>();
  const hero = (readyMadeFor(career) ?? READY_MADE[0]) as Character;
  return (
    <Widget title="Who will you be?" class="scene-picker">
      <Cards label="Character" cards={CARDS} value={hero.career} onChange={setCareer} />
      <p aria-live="polite">
        {hero.description} {hero.personality}
      </p>
      <div class="scene-stats">
        {STATS.map(({ id, name }) => (
          <Readout label={name} name={id}>
            {hero.stats[id]}
          </Readout>
        ))}
      </div>
      <div class="actions">
        <Button kind="primary" onClick={() => onPick(hero.career)}>
          Play as {hero.name}
        </Button>
      </div>
    </Widget>
  );
}
