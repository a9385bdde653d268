import { useState } from 'preact/hooks';
import { BOUNDS } from '../../rules/character/bounds.ts';
import { enduranceLevel } from '../../rules/character/levels.ts';
import { STAT_LEVELS } from '../../rules/character/stats.ts';
import { unhurtVictim, type Victim } from '../../rules/wounds/damage.ts';
import type { NumberLimits } from '../../text/read-number.ts';
import type { Bound } from '../../ui/use-form.ts';
import { useReaderCharacter } from '../yours/use-reader-character.ts';

interface ChosenVictim {
  /** Unhurt. */
  readonly victim: Victim;
  /** For a `NumberField`. */
  readonly strength: Bound<number> & NumberLimits;
}

/** Who a widget hurts: a copy of the reader's character, or an average person, until another Strength is chosen. */
export function useVictim(): ChosenVictim {
  const character = useReaderCharacter();
  const [chosen, setChosen] = useState<number>();
  const st = chosen ?? character?.stats.st ?? STAT_LEVELS.average;
  return {
    victim: unhurtVictim(st, character?.stats.st === st ? enduranceLevel(character) : st),
    strength: { ...BOUNDS.stat, value: st, onChange: setChosen },
  };
}
