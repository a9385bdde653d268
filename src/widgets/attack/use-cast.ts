import { type Character, nameOf } from '../../rules/character/character.ts';
import { READY_MADE } from '../../rules/character/ready-made.ts';
import { KIND } from '../../saves/character-schema.ts';
import { useSaved } from '../../state/library.ts';

export interface CastMember {
  readonly id: string;
  readonly name: string;
  readonly character: Character;
  /** The id of their record, for one of the reader's own. */
  readonly source?: string;
}

const STOCK: readonly CastMember[] = READY_MADE.map((character) => ({
  id: character.name,
  name: `${character.name} (${character.career.toLowerCase()})`,
  character,
}));

/** The reader's characters and then the ready-made ones, to choose among. */
export const useCast = (): CastMember[] => [
  ...useSaved(KIND).map(({ id, data }) => ({ id, name: `${nameOf(data)} (yours)`, character: data, source: id })),
  ...STOCK,
];
