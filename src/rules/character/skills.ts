import type { StatId } from './stats.ts';

interface Listing {
  readonly id: string;
  readonly name: string;
  readonly stat: StatId;
  /** Everyone has it without spending a point. */
  readonly starting?: boolean;
  /** Bought once for each specialty, which the player names. These are the ones that we suggest. */
  readonly specialties?: readonly string[];
  /** The skill that must be bought first. */
  readonly needs?: string;
  /** Costs double to buy. */
  readonly double?: boolean;
}

const LISTINGS = [
  { id: 'jumping', name: 'Jumping', stat: 'ag', starting: true },
  { id: 'throwing', name: 'Throwing', stat: 'ag', starting: true },
  { id: 'melee', name: 'Melee', stat: 'ag', starting: true },
  {
    id: 'drive',
    name: 'Drive',
    stat: 'ag',
    specialties: ['Wheeler', 'Transport', 'Truck', 'Bike', 'Hovercraft', 'Boat', 'Submarine'],
  },
  { id: 'small-arms', name: 'Fire (Small Arms)', stat: 'ag' },
  { id: 'heavy-weapons', name: 'Fire (Heavy Weapons)', stat: 'ag' },
  { id: 'starship-weapons', name: 'Fire (Starship Weapons)', stat: 'ag' },
  { id: 'hide', name: 'Hide', stat: 'ag' },
  { id: 'pilot-jet', name: 'Pilot (Jet)', stat: 'ag' },
  { id: 'pilot-helicopter', name: 'Pilot (Helicopter)', stat: 'ag' },
  { id: 'pilot-interface', name: 'Pilot (Interface)', stat: 'ag', needs: 'pilot-jet' },
  { id: 'ride', name: 'Ride', stat: 'ag' },
  { id: 'starship-helmsman', name: 'Starship Helmsman', stat: 'ag' },
  { id: 'stealth', name: 'Stealth', stat: 'ag' },
  { id: 'computer-operation', name: 'Computer Operation', stat: 'in' },
  { id: 'demolition', name: 'Demolition', stat: 'in' },
  { id: 'electronics', name: 'Electronics', stat: 'in' },
  {
    id: 'technician',
    name: 'Technician',
    stat: 'in',
    specialties: ['Starship', 'Wheeler', 'Hovercraft', 'Jet', 'Helicopter'],
  },
  { id: 'first-aid', name: 'Medicine (First Aid)', stat: 'in' },
  { id: 'surgery', name: 'Medicine (Surgery)', stat: 'in', needs: 'first-aid', double: true },
  { id: 'navigation-planetary', name: 'Navigation (Planetary)', stat: 'in' },
  { id: 'navigation-space', name: 'Navigation (Space)', stat: 'in' },
  {
    id: 'science',
    name: 'Science',
    stat: 'in',
    specialties: ['Archaeology', 'Astrophysics', 'Biology', 'Chemistry', 'Geology', 'Physics', 'Xenobiology'],
  },
  { id: 'streetwise', name: 'Streetwise', stat: 'in' },
  { id: 'charisma', name: 'Charisma', stat: 'pe', starting: true },
  { id: 'bargain', name: 'Bargain', stat: 'pe' },
  { id: 'bureaucracy', name: 'Bureaucracy', stat: 'pe' },
  { id: 'con', name: 'Con', stat: 'pe' },
  { id: 'gambling', name: 'Gambling', stat: 'pe' },
  { id: 'leadership', name: 'Leadership', stat: 'pe' },
  { id: 'brawling', name: 'Brawling', stat: 'st', starting: true },
  { id: 'climb', name: 'Climb', stat: 'st', starting: true },
  { id: 'stamina', name: 'Stamina', stat: 'st' },
  { id: 'swim', name: 'Swim', stat: 'st' },
] as const satisfies readonly Listing[];

export type SkillId = (typeof LISTINGS)[number]['id'];

export interface Skill extends Listing {
  readonly id: SkillId;
  readonly needs?: SkillId;
}

/** The book's skills in its order. Where it fixes the specialties, as for Fire, each is a skill of its own here. */
export const SKILLS: readonly Skill[] = LISTINGS;

const BY_ID = new Map<string, Skill>(SKILLS.map((skill) => [skill.id, skill]));

/** Undefined for a skill that the book does not list. */
export const listedSkill = (id: string): Skill | undefined => BY_ID.get(id);
