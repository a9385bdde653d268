import { RACES, type Race } from './races.ts';
import { SKILL_COST } from './skills.ts';

/** A field is mastered with every ability at `each`, and one at `best`. */
export const MASTERY = { each: 2, best: 4 } as const;
export const DEEP_PROBE_SHIFT = -2;
export const SHAPESHIFT = { ownRace: 0, otherKind: -2, individual: -2 } as const;

const outside = (multiple: number, base: number): { multiple: number; cost: number } => ({
  multiple,
  cost: multiple * base,
});

/** What a mentalist pays for each of the first levels of something off the list. */
export const MENTALIST_COST = { skill: outside(3, SKILL_COST.professional), field: outside(2, SKILL_COST.other) };

export interface Field {
  readonly name: string;
  readonly races: readonly Race[];
  readonly abilities: readonly string[];
}

export const FIELDS: readonly Field[] = [
  { name: 'Universal', races: RACES, abilities: ['Detection', 'Link', 'Shield', 'Trap'] },
  {
    name: 'Precognition',
    races: ['Human', 'Saurian'],
    abilities: ['Analysis I and II', 'Clairaudience', 'Clairvoyance', 'Timeread', 'Truesight'],
  },
  {
    name: 'Empathy',
    races: ['Dralasite', 'Human', 'Sathar', 'Vrusk'],
    abilities: ['Confusion', 'Empathy', 'Fear', 'Illusion', 'Infatuation', 'Paralyze'],
  },
  {
    name: 'Telepathy',
    races: ['Human', 'Sathar', 'Vrusk'],
    abilities: ['Beam', 'Deep Probe', 'Empathy', 'Suggestion', 'Telepathy'],
  },
  { name: 'Metamorphosis', races: ['Dralasite'], abilities: ['Density', 'Heal Self', 'Heal Self Fully', 'Shapeshift'] },
  {
    name: 'Healing',
    races: ['Dralasite'],
    abilities: ['Heal Others', 'Heal Self', 'Heal Self Fully', 'Trance I and II'],
  },
  {
    name: 'Psychokinesis',
    races: ['Yazirian'],
    abilities: [
      'Channelling I and II',
      'Cryokinesis',
      'Disruption',
      'Electrascreen',
      'Infrascreen',
      'Pyrokinesis',
      'Static',
    ],
  },
  {
    name: 'Apportation',
    races: ['Saurian', 'Yazirian'],
    abilities: ['Levitation', 'Telekinesis', 'Telemanipulation', 'Teleportation (Limited and Unlimited)'],
  },
];
