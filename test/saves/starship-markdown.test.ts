import { expect, test } from 'vitest';
import { RAIDER } from '../../src/rules/starships/stock-ships.ts';
import { markdown } from '../../src/saves/starship-markdown.ts';

test('a ship has her figures and a row for each facing', () => {
  const text = markdown(RAIDER);
  expect(text).toContain('65 m civilian ship, 788,000 credits. Can enter an atmosphere and land.');
  expect(text).toContain('- **Cargo space:** 69 tons');
  expect(text).toContain('| Fore | 10 | Heavy laser, One-shot missile × 2 |');
  expect(text).toContain('| Upper | 4 | None |');
});

test('a name stays text, and an illegal design says so', () => {
  const text = markdown({ ...RAIDER, name: '[x](y)', length: 60 });
  expect(text).toContain('# \\[x\\](y)');
  expect(text).toContain('> A 60 m ship may carry 24 points of armour');
});
