import { type Character, carries } from '../character/character.ts';

/** `eases` is the number of difficulty levels by which a Medicine roll becomes easier. Two aids do not add up. */
export const MEDICAL_AIDS = [
  { id: 'medical-centre', name: 'Medical centre', price: 600, eases: 1 },
  { id: 'medical-unit', name: 'Medical unit', price: 3500, eases: 2 },
] as const;

/** How many range levels nearer a rifle scope makes a target count. */
export const SCOPE_LEVELS = 1;

export const SCOPES = [
  { id: 'rifle-scope', name: 'Rifle scope', price: 200, infraRed: false },
  { id: 'infra-red-rifle-scope', name: 'Infra-red rifle scope', price: 350, infraRed: true },
] as const;

export const bestMedicalAid = (character: Pick<Character, 'equipment'>): (typeof MEDICAL_AIDS)[number] | undefined =>
  MEDICAL_AIDS.findLast(({ id }) => carries(character, id));

export const bestScope = (character: Pick<Character, 'equipment'>): (typeof SCOPES)[number] | undefined =>
  SCOPES.findLast(({ id }) => carries(character, id));
