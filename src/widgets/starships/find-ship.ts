import type { Starship } from '../../rules/starships/starship.ts';
import { KIND } from '../../saves/starship-schema.ts';
import { findRecord } from '../../state/library.ts';

export const findShip = (id: string): Starship | undefined => findRecord(KIND, id)?.data;
