import { expect, test } from 'vitest';
import { facesOf, play } from '../../src/dice/dice.ts';
import { chanceOf, odds } from '../../src/dice/odds.ts';
import { READY_MADE } from '../../src/rules/character/ready-made.ts';
import { HOUSE_RULE_IDS } from '../../src/rules/house-rules.ts';
import { FIGHT_ROUNDS } from '../../src/widgets/start/scene/fight.ts';
import { tell } from '../../src/widgets/start/scene/game.ts';
import { seededDraw } from '../support/dice.ts';

const EVERY_SWITCH = Object.fromEntries(HOUSE_RULE_IDS.map((id) => [id, true]));
const CAREERS = READY_MADE.map(({ career }) => career);

function playOut(career, rules, seed) {
  const draw = seededDraw(seed);
  const game = { career, rules, moves: [] };
  const beats = [tell(game).now];
  const told = [];
  for (let beat = beats[0]; beat.moves.length > 0; beat = beats.at(-1)) {
    const move = beat.moves[draw({ count: 1, sides: beat.moves.length })[0] - 1];
    const { result, throws } = play(move.rule, draw);
    game.moves.push({ id: move.id, faces: facesOf(throws) });
    beats.push(result.next);
    told.push(result.told.join(' '));
  }
  return { game, beats, told };
}

const games = (career, rules, many) => Array.from({ length: many }, (_, seed) => playOut(career, rules, seed));
const after = (career, ...moves) => tell({ career, rules: {}, moves: moves.map(([id, ...faces]) => ({ id, faces })) });

test.each(CAREERS)('the %s reaches every ending, by way of every chapter', (career) => {
  const endings = new Set();
  for (const { game, beats, told } of [...games(career, {}, 300), ...games(career, EVERY_SWITCH, 30)]) {
    expect(beats.flatMap(({ chapter }) => chapter?.title ?? []).join()).toBe(
      'The hatch,The hold,The fight,The captain,Morning',
    );
    expect(game.moves.length).toBeLessThanOrEqual(3 + FIGHT_ROUNDS * 2 + 3);
    expect(told.every(Boolean)).toBe(true);
    expect(JSON.stringify([beats, told])).not.toMatch(/undefined|NaN|null/);
    endings.add(told.at(-1) + beats.at(-1).chapter.story.join());
  }
  // Four ways for the fight to end, with the captain saved or lost.
  expect(endings.size).toBe(8);
});

test('a kept game is told again word for word', () => {
  for (const { game, beats, told } of CAREERS.flatMap((career) => games(career, {}, 10))) {
    const { past, now } = tell(JSON.parse(JSON.stringify(game)));
    expect(past.map(({ result }) => result.told.join(' '))).toEqual(told);
    expect(now).toEqual(beats.at(-1));
  }
});

test('only the skills that a character has are offered', () => {
  const ids = ({ now }) => now.moves.map(({ id }) => id);
  expect(ids(after('Robber'))).toEqual(['electronics', 'computer-operation', 'climb', 'strength']);
  expect(ids(after('Marine'))).toEqual(['climb', 'strength']);
  const toCaptain = [['climb', 1], ['charisma', 6, 1], ['initiative', 6, 1], ['yield']];
  expect(ids(after('Doctor', ...toCaptain))).toEqual(['you', 'wren']);
  expect(ids(after('Pirate', ...toCaptain))).toEqual(['wren']);
});

test('surprise, a dodge and a beating each carry into the next roll', () => {
  const labels = ({ now }) =>
    now.moves[0].odds.sum.terms.filter(({ value }) => value).map(({ value, label }) => `${value} ${label}`);
  expect(labels(after('Cop', ['climb', 1]))).toEqual(['7 Charisma', '2 surprise']);
  const outdone = [
    ['climb', 12],
    ['charisma', 1, 6],
    ['initiative', 1, 6],
  ];
  expect(labels(after('Cop', ...outdone, ['dodge', 12]))).toEqual(['6 Melee', '-3 for defending']);
  expect(labels(after('Cop', ...outdone, ['stand', 1, 6, 6, 12, 1, 1, 1, 1]))).toEqual([
    '5 First Aid',
    '-4 Badly Wounded',
    '-2 below zero',
    '2 medical gear',
  ]);
});

test('the chance shown for a blow is the chance that it lands', () => {
  const [swing] = after('Marine', ['climb', 1], ['charisma', 6, 1], ['initiative', 6, 1]).now.moves;
  expect(
    chanceOf(
      odds((dice) => swing.rule({ ...dice, sum: (count) => count }).verdict),
      (verdict) => verdict.startsWith('A hit'),
    ),
  ).toBeCloseTo(swing.odds.chance);
});

test('a record that no longer fits is kept as far as it does', () => {
  expect(after('Cop', ['climb', 1], ['charisma', 99, 1]).past).toHaveLength(1);
  expect(after('Cop', ['climb', 1], ['juggling', 3]).past).toHaveLength(1);
  expect(after('Jester')).toBeUndefined();
});
