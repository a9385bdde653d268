import type { Dice } from '../../dice/dice.ts';
import type { HouseRules } from '../house-rules.ts';
import { type Career, careerNamed } from './careers.ts';
import { BLANK_CHARACTER, type Character } from './character.ts';
import { readyMadeFor } from './ready-made.ts';
import { legalMoves, skillPointsLeft, withChoice } from './spending.ts';
import { STAT_LEVELS, STATS, type StatId, type Stats, statPointsLeft } from './stats.ts';

const GIVEN_NAMES =
  'Ash Bo Cass Devi Emeka Fen Gil Hale Isa Jun Kit Lio Mika Noor Oren Paz Remy Sol Tam Vesna Wren Zia';
const FAMILY_NAMES =
  'Arkwell Brandvold Calloway Dray Esterly Farrow Gant Holt Ibarra Kestrel Lund Moss Nakai Orlo Pike Rourke Sable Teague Umber Voss';
const AGES = { youngest: 20, span: 30 };
const FAVOURED = 4;
const MOST_TRIES = 200;

function pick<T>(options: readonly T[], dice: Dice, favoured: (option: T) => boolean = () => false): T {
  const tickets = options.flatMap((option) => Array<T>(favoured(option) ? FAVOURED : 1).fill(option));
  return tickets[dice.roll(tickets.length, 'Choice') - 1] as T;
}

function randomStats(career: Career, dice: Dice): Stats {
  const { lowest, highest } = STAT_LEVELS;
  const stats = { ag: lowest, in: lowest, pe: lowest, st: lowest } as Record<StatId, number>;
  while (statPointsLeft(stats) > 0) {
    const open = STATS.filter(({ id }) => stats[id] < highest);
    stats[pick(open, dice, ({ id }) => career.stats.includes(id)).id]++;
  }
  return stats;
}

function spendPool(start: Character, stat: StatId, dice: Dice, tries = MOST_TRIES): Character {
  const suited: readonly string[] = careerNamed(start.career)?.skills ?? [];
  let character = start;
  for (const skill of suited.filter((id) => !start.skills.some((choice) => choice.skill === id))) {
    const moves = legalMoves(character, stat).filter(({ to }) => to.skill === skill);
    if (moves.length > 0) character = withChoice(character, pick(moves, dice).to);
  }
  while (skillPointsLeft(character, stat) > 0) {
    const moves = legalMoves(character, stat);
    // A last point can be stranded when every step left costs two.
    if (moves.length === 0) return tries > 1 ? spendPool(start, stat, dice, tries - 1) : character;
    // Choosing the skill first keeps one with many specialties from crowding out the rest.
    const skills = [...new Set(moves.map(({ to }) => to.skill))];
    const skill = pick(skills, dice, (id) => suited.includes(id));
    const steps = moves.filter(({ to }) => to.skill === skill);
    character = withChoice(character, pick(steps, dice).to);
  }
  return character;
}

/** Spends whatever skill points are left, to suit the career, and takes back nothing that was chosen. */
export const spendTheRest = (start: Character, dice: Dice): Character => ({
  ...STATS.reduce<Character>((character, { id }) => spendPool(character, id, dice), { ...start, unlocked: false }),
  unlocked: start.unlocked,
});

/** A finished, legal character who suits the career, with the kit of our ready-made one. */
export function randomCharacter(career: Career, houseRules: HouseRules, dice: Dice): Character {
  const start: Character = {
    ...BLANK_CHARACTER,
    name: [GIVEN_NAMES, FAMILY_NAMES].map((names) => pick(names.split(' '), dice)).join(' '),
    career: career.name,
    age: String(AGES.youngest + dice.roll(AGES.span, 'Age') - 1),
    stats: randomStats(career, dice),
    equipment: readyMadeFor(career.name)?.equipment ?? [],
    houseRules,
  };
  return spendTheRest(start, dice);
}
