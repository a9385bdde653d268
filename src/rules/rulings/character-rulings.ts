import { count, list } from '../../text/format.ts';
import { LADDERS } from '../character/levels.ts';
import { ARMOUR_PROTECTION } from '../equipment/armour.ts';
import type { Ruling } from './ruling.ts';

const [, oneUp, twoUp] = LADDERS.starting;
const [, dearUp] = LADDERS.dearStarting;
const [bought, raised] = LADDERS.bought;
const [surgery] = LADDERS.double;

export const RULINGS: readonly Ruling[] = [
  {
    id: 'starting-skill-price',
    title: 'The price of raising a starting skill',
    kind: 'conflict',
    rule: '/rules/skills/#starting-skills',
    book: `The rule prices it like any other raise, at ${dearUp.points} points for a level, and allows ${twoUp.points} points at most. The worked example gains a level for ${count(oneUp.points, 'point')}.`,
    choice: `Each level costs ${count(oneUp.points, 'point')}, up to ${twoUp.raise} levels above the stat.`,
    reason: 'It is the only reading that keeps the example and also lets you reach the stated limit.',
    houseRule: {
      id: 'dearStartingSkills',
      name: 'Dearer starting skills',
      effect: `Raising a starting skill costs ${dearUp.points} points for ${count(dearUp.raise, 'level')}, and it can go no higher.`,
    },
  },
  {
    id: 'melee-is-free',
    title: 'Whether everyone has Melee',
    kind: 'conflict',
    rule: '/rules/skills/#starting-skills',
    book: 'The skill list makes Melee a starting skill. The character sheet puts it among the bought skills, and the combat rules say what to do if you lack it.',
    choice: 'Melee is a starting skill. The fallback of half Agility is for non-player characters written without it.',
    reason: 'The skill list is where skills are defined, and the sheet has other slips.',
    houseRule: {
      id: 'boughtMelee',
      name: 'Melee must be bought',
      effect: 'Melee is bought like any other skill. Without it you fight at half your Agility, rounded up.',
    },
  },
  {
    id: 'skill-spending',
    title: 'Half-paid raises and leftover points',
    kind: 'unclear',
    rule: '/rules/skills/#buying-skills',
    book: `It does not say what ${raised.points - 1} points on one skill would give, and its wording could mean that a second skill costs more than the first. It says outright that every stat point must be spent, but only an example says so of skill points.`,
    choice: `Surgery apart, every new skill costs ${count(bought.points, 'point')}, and a bought skill holds ${list([`${bought.points}`, `${raised.points}`], 'or')} points. A finished character has spent each pool exactly.`,
    reason: 'It matches the example, and every pool can be spent to the last point.',
  },
  {
    id: 'specialties',
    title: 'What counts as one skill',
    kind: 'unclear',
    rule: '/rules/skills/#specialties',
    book: 'Seven skills are split by kind. Ride is written as though it were too, yet is said to cover every animal. The kinds of Drive leave out cars and trains. Pilot is said to have two kinds, and three are named.',
    choice:
      'Each specialty is bought and limited on its own, and Ride is a single skill. You name your own specialty for Drive, Technician and Science. Pilot has all three kinds, and Helicopter covers helicraft.',
    reason: 'It follows the descriptions, and leaves no vehicle without a driver.',
  },
  {
    id: 'surgery-cost',
    title: 'Raising Surgery',
    kind: 'conflict',
    rule: '/rules/skills/#prerequisites',
    book: `Surgery costs double, and no skill may take more than ${raised.points} points. A raise would pass that limit however the doubling is counted.`,
    choice: `Surgery costs ${surgery.points} points, and a new character cannot raise it.`,
    reason: 'It breaks no printed rule.',
  },
  {
    id: 'untrained-skills',
    title: 'Trying a skill that you lack',
    kind: 'conflict',
    rule: '/rules/skills/#untrained-skills',
    book: 'A skill can be used only by someone who has it, and stats serve only for tasks that no skill covers. Yet Melee has a fallback. So an untrained person can swing a chair, but cannot pull a trigger or haggle.',
    choice: 'We keep it as printed: there is no roll for a listed skill that you lack, Melee apart.',
    reason: 'A newly bought skill equals its stat, so a roll on the bare stat would make buying it pointless.',
    houseRule: {
      id: 'untrainedRolls',
      name: 'Untrained rolls',
      effect: 'Anyone may try a listed skill that they lack, at half its stat, rounded up.',
    },
  },
  {
    id: 'money-and-advancement',
    title: 'Starting money and getting better',
    kind: 'gap',
    rule: '/rules/skills/#after-creation',
    book: 'It has prices, but no starting funds, wages or experience, though it hints that characters can learn. Career, age and gender change no number.',
    choice:
      'The game master sets any budget, and may raise levels as the campaign goes on. The limits on stats and skills bind new characters only.',
    reason: 'It leaves room to grow without inventing a system for it.',
  },
  {
    id: 'social-results',
    title: 'First impressions and haggling',
    kind: 'gap',
    rule: '/rules/skill-list/#personality-skills',
    book: 'Both Personality and Charisma are said to decide how people react to you, with no procedure for either. Winning a haggle has no stated discount.',
    choice:
      'Roll Charisma for a first impression. In a haggle the game master sets the price, guided by the winner’s margin, and a buyer who loses pays the list price.',
    reason: 'Charisma is the more specific of the two, and the book’s losing buyer pays the usual price.',
  },
  {
    id: 'brawling-stat',
    title: 'Which stat Brawling comes under',
    kind: 'conflict',
    rule: '/rules/skill-list/#brawling',
    book: 'One example bases Brawling on Agility and pays for it with Agility points. The skill list and the character sheet both put it under Strength.',
    choice: 'Brawling is a Strength skill.',
    reason: 'Two lists outweigh a passing mention in an example about costs.',
  },
  {
    id: 'stamina',
    title: 'What Stamina does',
    kind: 'gap',
    rule: '/rules/skill-list/#stamina',
    book: 'Stamina is said to keep you conscious, but the roll to stay conscious names Strength.',
    choice: 'Roll the higher of Strength and Stamina to stay conscious, and when a starship’s life support is hit.',
    reason: 'Otherwise the skill would not do what its description promises.',
  },
  {
    id: 'sheet-slips',
    title: 'Leaping, Throwing and Ride',
    kind: 'conflict',
    rule: '/rules/character-sheet/#what-goes-on-the-sheet',
    book: 'Its sheet lists Leaping, which is defined nowhere, and leaves out Throwing and Ride.',
    choice: 'We read Leaping as a slip for Throwing, and add Ride.',
    reason: 'Both are in the skill list, and the combat rules need Throwing.',
  },
  {
    id: 'one-level-easier',
    title: 'What “one level” means for gear',
    kind: 'unclear',
    rule: '/reference/equipment/#medical-gear',
    book: 'Medical gear and scopes help by a number of difficulty levels. But each level is a span of modifiers, some wider than others, and range has levels of its own.',
    choice:
      'Medical gear moves the task up the difficulty table, to our default for the new level, and two aids do not add up. A scope treats the target as one range level nearer without extending the weapon’s reach; at Short it gives the best Short modifier. Infra-red cancels darkness.',
    reason: 'It uses the book’s own tables, and needs no new numbers.',
  },
  {
    id: 'worn-armour',
    title: 'What worn armour stops',
    kind: 'gap',
    rule: '/reference/equipment/#armour',
    book: 'There is no armour for the torso, and suits have no protective value. Nothing says whether armour stops stun damage.',
    choice: `Take ${ARMOUR_PROTECTION} off a hit on the covered part only, after the modifier for location, stun damage included. Each limb is bought singly, and the side that is hit is rolled. We add no other armour.`,
    reason: 'It applies what is printed and invents no equipment.',
  },
  {
    id: 'part-fares',
    title: 'Paying for part of a day',
    kind: 'gap',
    rule: '/reference/equipment/#fares',
    book: 'Fares are given by the day or by distance, with no word on a journey that falls between two steps.',
    choice: 'Round the days or the distance up to a whole step.',
    reason: 'Every fare then comes to a whole number of credits.',
  },
];
