import type { Character } from '../../rules/character/character.ts';
import type { Fighter } from '../../rules/combat/fighter.ts';
import { fighterOf } from '../../rules/combat/fighter-of.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { type Form, useForm } from '../../ui/use-form.ts';
import { useReaderCharacter } from '../yours/use-reader-character.ts';

/** A choice from the picker. Without a character, the reader types the numbers. */
export interface Picked {
  readonly id: string;
  readonly character?: Character;
}

/** Stands for the id of the reader's active character, which only the picker needs to know. */
export const ACTIVE = 'active';

export interface Fighters {
  readonly picks: Form<{ readonly attacker?: Picked; readonly target?: Picked }>;
  readonly attacker?: Fighter;
  readonly target?: Fighter;
}

/** Who attacks whom. The attacker starts as the reader's character, if they have one. */
export function useFighters(): Fighters {
  const rules = useHouseRules();
  const character = useReaderCharacter();
  const picks: Fighters['picks'] = useForm<Fighters['picks']['values']>({
    attacker: character && { id: ACTIVE, character },
  });
  const fighter = (picked?: Picked): Fighter | undefined => picked?.character && fighterOf(picked.character, rules);
  return { picks, attacker: fighter(picks.values.attacker), target: fighter(picks.values.target) };
}
