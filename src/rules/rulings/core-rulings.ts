import { list, signed } from '../../text/format.ts';
import { EXTRA_ACTION_PENALTY } from '../core/actions.ts';
import { DIFFICULTIES } from '../core/difficulty.ts';
import { SKILL_DIE } from '../core/skill-roll.ts';
import type { Ruling } from './ruling.ts';

export const RULINGS: readonly Ruling[] = [
  {
    id: 'rounding',
    title: 'Which way fractions round',
    kind: 'gap',
    rule: '/rules/dice/#rounding',
    book: 'It says how to round in five places, and is silent about dodging lasers, diving from a blast, armour-piercing missiles and engine damage.',
    choice:
      'Where it is silent, round in favour of the defender. A rule that works “for every” so many metres or kph counts whole steps only.',
    reason:
      'Its rounding gives the defender the extra hit point and the extra point of dodge, and denies the attacker the odd half of Strength. Its example of a ship’s acceleration ignores the metres left over.',
  },
  {
    id: 'natural-rolls',
    title: 'No automatic hits or fumbles',
    kind: 'gap',
    rule: '/rules/skill-rolls/#sure-things-and-lost-causes',
    book: 'It gives no special meaning to the best or worst face, and calls a target of 0 a certain miss.',
    choice: `A target of 0 or less always fails, and one of ${SKILL_DIE.sides} or more always succeeds. A natural ${SKILL_DIE.sides} still calls for a gun’s malfunction check, even when the shot hits.`,
    reason: 'That is what the plain rule gives, and anything more would be our invention.',
  },
  {
    id: 'difficulty-defaults',
    title: 'One number for each difficulty',
    kind: 'unclear',
    rule: '/rules/skill-rolls/#difficulty',
    book: 'Each difficulty is a span of modifiers, yet some rules name only the difficulty. One passage speaks of modifying the roll, and the others of modifying the level.',
    choice: `Modifiers always change the target, and their sum has no cap. Where only a difficulty is named we use, from easiest to hardest, ${list(DIFFICULTIES.map(({ usual }) => signed(usual)))}.`,
    reason:
      'Those are the middles of the spans, and Hard, which has no middle, takes its harder end. A game master may pick any other value.',
  },
  {
    id: 'margin',
    title: 'How well you rolled',
    kind: 'gap',
    rule: '/rules/actions/#the-round',
    book: 'A job may take more or less time according to the quality of the roll, but no scale is given.',
    choice: 'The margin is the target less the die. It is a guide for the game master and has no fixed effect.',
    reason: 'It measures the roll without adding a rule.',
  },
  {
    id: 'number-of-actions',
    title: 'How many actions fit in a round',
    kind: 'unclear',
    rule: '/rules/actions/#multiple-actions',
    book: 'It first allows two rolls, then shows three, and sets no limit.',
    choice: `Declare the number first. Every roll takes ${signed(EXTRA_ACTION_PENALTY)} for each action after the first, and all are made on your turn. The game master may refuse a mix that makes no sense.`,
    reason: 'It fits both examples, and the penalty soon sets a limit of its own.',
  },
  {
    id: 'opposed-modifiers',
    title: 'Modifiers in a contest',
    kind: 'gap',
    rule: '/rules/opposed-rolls/#modifiers',
    book: 'An opposed roll is a die and a skill. Modifiers and stats are not mentioned.',
    choice: 'Each side adds its own wound and situation modifiers to its total, and stats may be opposed like skills.',
    reason: 'Wounds are said to hinder every action, and a feat of strength is one of the contests named.',
  },
];
