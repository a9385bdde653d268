import { BLANK_CHARACTER, type Character, kit, spend } from './character.ts';

/** Stands in for a reader who has no character. She is apart from the other ready-made ones so that pages stay light. */
export const EXAMPLE_CHARACTER: Character = {
  ...BLANK_CHARACTER,
  name: 'Ines Varga',
  career: 'Robber',
  gender: 'Woman',
  age: '27',
  description: 'Small and quiet, with solder burns on every fingertip.',
  personality: 'Takes a locked door as a personal remark. Steals only from the insured, and usually checks.',
  stats: { ag: 7, in: 6, pe: 4, st: 4 },
  skills: [
    ...spend({ stealth: 3, hide: 1, 'small-arms': 1, jumping: 1, melee: 1, electronics: 3 }),
    ...spend({ 'computer-operation': 1, streetwise: 1, 'first-aid': 1, con: 3, bargain: 1 }),
    ...spend({ climb: 2, brawling: 1, swim: 1 }),
  ],
  equipment: kit('slug-pistol', 'knife', 'fine-tools', 'rope', 'flashlight', 'comphone'),
};
