import { expect, test } from 'vitest';
import { totalOf } from '../../../src/dice/working.ts';
import { costToReach, planLanguages } from '../../../src/other-games/star-frontiers/rules/languages.ts';
import { PREREQUISITES, tasksOf, unmetPrerequisites } from '../../../src/other-games/star-frontiers/rules/ship-crew.ts';
import { alphaDawnLevel } from '../../../src/other-games/star-frontiers/rules/skills.ts';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const totals = (skill, voyage) =>
  Object.fromEntries(
    tasksOf(skill, 5, { lightYears: 1, hours: 0, dcr: 30, ...voyage }).map(({ id, terms }) => [id, totalOf(terms)]),
  );
const texts = (plan) =>
  planLanguages({ race: 'Human', rolled: 20, levels: {}, ...plan }).problems.map(({ text }) => text);

test('levels convert to Alpha Dawn', () => {
  expect(LEVELS.map(alphaDawnLevel)).toEqual([1, 1, 2, 3, 4, 5, 6, 6]);
});

test('an astrogator of level 5', () => {
  expect(totals('Astrogation', { lightYears: 7 })).toMatchObject({ 'chart-a-route': 7, 'find-location': 8 });
  expect(totals('Astrogation', { lightYears: 4, hours: 12 })['risk-jump']).toBe(8);
});

test('the rest of the crew at level 5, with a DCR of 30', () => {
  expect(totals('Spaceship Engineering')).toMatchObject({ 'damage-control': 70, 'chance-of-breaking-up': -20 });
  expect(totals('Pilot')).toEqual({ evasion: 12, 'forward-guns': 20, 'raise-manoeuvre-rating': 5 });
  expect(totals('Mounted Rocket Weapons')).toEqual({ accuracy: 20, 'selective-targeting': -30 });
});

test('unmet prerequisites are named', () => {
  expect(unmetPrerequisites('Pilot', {})).toHaveLength(10);
  expect(unmetPrerequisites('Astrogation', { ...PREREQUISITES.Astrogation, Mathematics: 5 })).toMatchObject([
    { text: 'Astrogation needs Mathematics 6, and you have 5.' },
  ]);
});

test('the running cost of a language', () => {
  expect(LEVELS.map(costToReach)).toEqual([7, 12, 16, 19, 22, 26, 31, 38]);
});

test('a Human who rolls 11 spends exactly 26 points', () => {
  const { points, terms, problems, studies } = planLanguages({
    race: 'Human',
    rolled: 11,
    levels: { 'Modern Human': 5, Pangal: 3, Vrusk: 2 },
  });
  expect([points, totalOf(terms), problems]).toEqual([26, 0, []]);
  expect(studies.map(({ cost }) => cost).filter(Boolean)).toEqual([4, 10, 12]);
});

test('what a language plan can get wrong', () => {
  expect(texts({ levels: { Vrusk: 5 } })).toEqual(['A Human is not proficient in Vrusk, and stops at level 4.']);
  expect(texts({ levels: { Yazirian: 5, Pangal: 5 } })).toEqual([]);
  expect(texts({ levels: { Pangal: 5 }, pangalForeign: true })).toHaveLength(1);
  expect(texts({ levels: { Sathar: 1 } })).toEqual(['No other race has deciphered Sathar.']);
  expect(texts({ rolled: 11, racial: 6 })).toEqual(['Racial abilities can take 5 points at most.']);
  expect(texts({ levels: { Yazirian: 8 } })).toEqual(['You are 3 points over.']);
});

test('a Sathar speaks its own tongue, and can only write some others', () => {
  const { studies } = planLanguages({ race: 'Sathar', rolled: 2, levels: {} });
  expect(studies.filter(({ writtenOnly }) => writtenOnly).map(({ name }) => name)).toEqual([
    'High Dralasite',
    'Common Dralasite',
    'Saurian',
    'Vrusk',
  ]);
});
