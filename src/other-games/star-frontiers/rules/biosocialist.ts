import type { Levels } from './skills.ts';

const DIAGNOSIS = { 'Medical Diagnosis': 1 };

/** The profession's skills, each with its prerequisites. */
export const BIOSOCIALIST_SKILLS: Readonly<Record<string, Levels>> = {
  'Analyze Ecosystems': { Biology: 3 },
  Archaeology: {},
  Biology: { Botany: 2, Zoology: 2 },
  Botany: {},
  Chemistry: {},
  Communication: {},
  'Empathetic Understanding': {},
  'Find Directions': {},
  Geology: {},
  Hypnosis: {},
  'Intelligence or Charisma': {},
  'Making Items/Structures': {},
  'Medical Diagnosis': {},
  'Medical Treatment: Disease': DIAGNOSIS,
  'Medical Treatment: Infection': DIAGNOSIS,
  'Medical Treatment: Infestation': DIAGNOSIS,
  'Medical Treatment: Miscellaneous': DIAGNOSIS,
  'Medical Treatment: Poison': DIAGNOSIS,
  'Medical Treatment: Wounds I': DIAGNOSIS,
  'Medical Treatment: Wounds II': { 'Wounds I': 1 },
  'Medical Treatment: Wounds III': { 'Wounds II': 1 },
  Persuasion: {},
  'Psycho-pathology': {},
  Stealth: {},
  Survival: {},
  Tracking: {},
  Zoology: {},
};
