import { expect, test } from 'vitest';
import { totalOf } from '../../../src/dice/working.ts';
import { bestLevel } from '../../../src/other-games/serena-dawn/rules/defaults.ts';
import { SKILLS } from '../../../src/other-games/serena-dawn/rules/skill-list.ts';

const attributes = { ST: 10, DX: 10, IQ: 12, HT: 10, Vision: 12 };

function level(id, known) {
  const terms = bestLevel(
    SKILLS.find((skill) => skill.id === id),
    { attributes, known: Object.entries(known).map(([id, level]) => ({ id, level })) },
  );
  return terms && totalOf(terms);
}

test.each([
  ['prospecting', { geology: 14 }, 10],
  ['prospecting', {}, 7],
  ['piloting-fighter', { 'piloting-cruiser': 16 }, 8],
  ['armoury', { 'weapons-slug': 16 }, 10],
  ['veterinary', { surgery: 13 }, 8],
  ['forensics', {}, undefined],
  ['judo', { judo: 11 }, 11],
])('%s with %o is %s', (id, known, best) => expect(level(id, known)).toBe(best));

test('there are 143 skills, and every default names something that a character can have', () => {
  expect(new Set(SKILLS.map(({ id }) => id)).size).toBe(143);
  const known = SKILLS.map(({ id }) => ({ id, level: 10 }));
  const orphans = SKILLS.flatMap(({ defaults }) => Object.keys(defaults)).filter(
    (from) => !bestLevel({ id: 'new', defaults: { [from]: -1 } }, { attributes, known }),
  );
  expect(orphans).toEqual([]);
});
