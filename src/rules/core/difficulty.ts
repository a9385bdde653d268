import { type Term, term } from '../../dice/working.ts';

/** From easiest to hardest. `from` and `to` are in the book's order; `usual` is this site's default for the band. */
export const DIFFICULTIES = [
  { id: 'simple', name: 'Simple', from: 7, to: 9, usual: 8 },
  { id: 'easy', name: 'Easy', from: 4, to: 6, usual: 5 },
  { id: 'quite-easy', name: 'Quite Easy', from: 1, to: 3, usual: 2 },
  { id: 'average', name: 'Average', from: 0, to: 0, usual: 0 },
  { id: 'hard', name: 'Hard', from: -1, to: -2, usual: -2 },
  { id: 'difficult', name: 'Difficult', from: -3, to: -5, usual: -4 },
  { id: 'impossible', name: 'Impossible', from: -6, to: -8, usual: -7 },
] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];
export type DifficultyId = Difficulty['id'];

export const difficulty = (id: DifficultyId): Difficulty => DIFFICULTIES.find((band) => band.id === id) as Difficulty;

/** The band that holds a modifier. One past either end of the table belongs to the band at that end. */
export const difficultyOf = (modifier: number): Difficulty =>
  DIFFICULTIES.find(({ from, to }) => modifier >= Math.min(from, to)) ?? difficulty('impossible');

/** The modifier of a task made some bands easier, as by medical gear. It never makes a task harder. */
export function easedBy(modifier: number, bands: number): number {
  const eased = DIFFICULTIES[Math.max(0, DIFFICULTIES.indexOf(difficultyOf(modifier)) - bands)] as Difficulty;
  return bands > 0 ? Math.max(modifier, eased.usual) : modifier;
}

export const difficultyTerm = (modifier: number): Term =>
  term(modifier, difficultyOf(modifier).name, '/rules/skill-rolls/#difficulty');
