import type { Character } from '../../rules/character/character.ts';
import { KIND } from '../../saves/character-schema.ts';
import { findRecord } from '../../state/library.ts';

export const findCharacter = (id: string): Character | undefined => findRecord(KIND, id)?.data;
