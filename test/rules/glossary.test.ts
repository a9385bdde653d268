import { expect, test } from 'vitest';
import { SKILLS } from '../../src/rules/character/skills.ts';
import { GLOSSARY } from '../../src/rules/glossary/glossary.ts';

const repeats = (items) => items.filter((item, at) => items.indexOf(item) !== at);

test('no two entries share an anchor or a marked wording', () => {
  expect(repeats(GLOSSARY.map(({ id }) => id))).toEqual([]);
  expect(repeats(GLOSSARY.flatMap(({ marks }) => marks))).toEqual([]);
});

test('every definition is short, whole and has its figures', () => {
  for (const { definition } of GLOSSARY) {
    expect(definition).toMatch(/^.{15,240}\.$/);
    expect(definition).not.toMatch(/undefined|NaN|\[object/);
  }
});

test('every skill is defined', () => {
  const terms = GLOSSARY.map(({ term }) => term);
  for (const { name } of SKILLS) expect(terms).toContain(name.replace(/ \(.*/, ''));
});
