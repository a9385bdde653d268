import { expect, test } from 'vitest';
import { ownedSkills } from '../../src/rules/character/levels.ts';
import { markdown } from '../../src/saves/character-markdown.ts';
import { KIND } from '../../src/saves/character-schema.ts';
import { summary } from '../../src/saves/character-summary.ts';
import { restore } from '../../src/saves/envelope.ts';
import fixture from '../fixtures/v1/character.json' with { type: 'json' };

const withData = (changes) => restore({ ...fixture, data: { ...fixture.data, ...changes } }, KIND);

test('the version 1 fixture keeps its meaning', () => {
  expect(summary(fixture.data)).toBe('Ship’s surgeon · AG 5, IN 7, PE 4, ST 5');
  const text = markdown(fixture.data);
  expect(text).toContain('**Hit points:** 10/5/-3 (3 left; Badly Wounded, unconscious');
  expect(text).toContain('- **Agility 5**: Jumping 5, Throwing 5, Melee 6, Drive (Hovercraft) 5, Fire (Small Arms) 6');
  expect(text).toContain('Medicine (First Aid) 10');
  expect(text).toContain('- **Personality 4**: Charisma 4, Bargain 4, Cookery 5');
  expect(text).toContain('Slug pistol (licensed), Stun grenade ×2, Helmet, Copper pan ×2');
});

test('an unlisted skill is kept as a custom skill', () => {
  const { value } = withData({ skills: [{ skill: 'juggling', points: 1 }] });
  expect(ownedSkills(value.data).at(-1)).toMatchObject({ name: 'Juggling', stat: 'in', level: 7 });
});

test('a stat too large to draw is refused by name', () => {
  expect(withData({ stats: { ag: 5, in: 5, pe: 5, st: 1e9 } }).problem).toContain('stats.st');
});

test('markup in a reader’s words stays words', () => {
  expect(markdown({ ...fixture.data, name: '<b>[x](y)' })).toContain('# \\<b\\>\\[x\\](y)');
});
