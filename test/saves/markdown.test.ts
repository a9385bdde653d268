import { expect, test } from 'vitest';
import { literal, literalLines } from '../../src/saves/markdown.ts';

test.each([
  ['Ines Varga, 2nd mate', 'Ines Varga, 2nd mate'],
  ['**a** _b_ `c` ~d~ | e', '\\*\\*a\\*\\* \\_b\\_ \\`c\\` \\~d\\~ \\| e'],
  ['<script>&amp; @everyone', '\\<script\\>\\&amp; \\@everyone'],
  ['1. first', '1\\. first'],
  ['    - item', '\\- item'],
])('%j stays words', (text, written) => {
  expect(literal(text)).toBe(written);
});

test('each line of a note becomes a plain paragraph', () => {
  expect(literalLines('Title\r\n===\n\n> quote')).toBe('Title\n\n\\===\n\n\\> quote');
});
