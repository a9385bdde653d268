import type { SkillId } from './skills.ts';
import type { StatId } from './stats.ts';

export interface Career {
  readonly name: string;
  /** The stats that matter most to it. */
  readonly stats: readonly StatId[];
  /** The skills that it leans on, in the order that they would be bought. */
  readonly skills: readonly SkillId[];
}

/** The book names these careers and gives them no rules. What suits each is this site's advice. */
export const CAREERS: readonly Career[] = [
  { name: 'Cop', stats: ['pe', 'ag'], skills: ['small-arms', 'drive', 'streetwise', 'bureaucracy'] },
  { name: 'Robber', stats: ['ag', 'in'], skills: ['stealth', 'hide', 'electronics', 'con'] },
  { name: 'Trooper', stats: ['st', 'ag'], skills: ['small-arms', 'heavy-weapons', 'navigation-planetary', 'stamina'] },
  { name: 'Marine', stats: ['ag', 'st'], skills: ['small-arms', 'demolition', 'brawling', 'stamina'] },
  { name: 'Executive', stats: ['pe', 'in'], skills: ['bargain', 'bureaucracy', 'leadership', 'computer-operation'] },
  { name: 'Pirate', stats: ['ag', 'pe'], skills: ['starship-helmsman', 'small-arms', 'navigation-space', 'con'] },
  { name: 'Bounty hunter', stats: ['ag', 'st'], skills: ['small-arms', 'stealth', 'streetwise', 'bargain'] },
  { name: 'Doctor', stats: ['in', 'pe'], skills: ['first-aid', 'surgery', 'science', 'bureaucracy'] },
];

export const careerNamed = (typed: string): Career | undefined =>
  CAREERS.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
