import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCues } from '../../src/build/search/cues.ts';
import { indexAnswers } from '../../src/build/search/index-answers.ts';
import { readPage } from '../../src/build/search/read-page.ts';
import { bookOf } from '../../src/search/book.ts';
import { readQuery } from '../../src/search/query.ts';
import { rank } from '../../src/search/rank.ts';
import { slipsBetween } from '../../src/search/spelling.ts';
import { stemOf } from '../../src/search/words.ts';

// A page that the site does not have: search must cover it with no code of its own.
const HTML = `<html><main data-pagefind-body><h1>Harbours</h1><p>Where boats are kept.</p>
<h2 id="mooring-fees">Mooring fees</h2><p>A berth costs 40 credits a day.</p><p>Smugglers go to <b>prison</b>, or to a dungeon.</p>
<div class="example"><p>Ines rows a coracle.</p></div>
<div id="boats"><table><caption>Boats</caption><thead><tr><th>Boat</th><th>Oars</th></tr></thead>
<tbody><tr id="skiff"><th>Skiff</th><td>2</td></tr><tr id="galley"><th>Galley</th><td>60</td></tr></tbody></table></div>
<h2 id="tide-tables">Tide colours</h2><p>Red is high water.</p>
<section data-pagefind-ignore><p>Kraken</p></section></main></html>`;

const volume = indexAnswers([readPage('/rules/harbours/', HTML)], ['lazarus']);
const book = bookOf([volume]);
const find = (query, within = book) => rank(query, readQuery(query, within), within);

test.each([
  ['skiff', '#skiff'],
  ['galleys', '#galley'],
  ['gal', '#galley'],
  ['glaley', '#galley'],
  ['skif', '#skiff'],
  ['boats', '#boats'],
  ['moored', '#mooring-fees'],
  ['mf', '#mooring-fees'],
  ['how much is a berth', '#mooring-fees'],
  ['tide colors', '#tide-tables'],
])('%s finds %s', (query, anchor) => {
  expect(find(query)[0].entry.address).toBe(`/rules/harbours/${anchor}`);
});

test('a letter that should be doubled is, though the typo shares a stem with another word', () => {
  const html = `<html><main data-pagefind-body><h1>Locks</h1><h2 id="keeper">The keeper</h2><p>He is James.</p>
<h2 id="gates">Gates</h2><p>One is jammed.</p></main></html>`;
  const locks = bookOf([indexAnswers([readPage('/rules/locks/', html)], ['lazarus'])]);
  expect(find('jamed', locks)[0].entry.title).toBe('Gates');
  expect(find('james', locks)[0].gist).toEqual(['He is James.']);
});

test('two words are read as one where the thesaurus joins them', () => {
  const worded = bookOf([{ ...volume, text: { ...volume.text, synonyms: 'rowboat: skiff' } }]);
  expect(find('row boat', worded)[0].entry.title).toBe('Skiff');
});

test('a row has its figures before the text has come', () => {
  const [{ entry }] = find('galley', bookOf([{ index: volume.index }]));
  expect(entry.rows[0].cells).toEqual(['Galley', '60']);
});

test('a later paragraph is shown when it holds the answer', () => {
  expect(find('mooring dungeon')[0].gist[0]).toBe('Smugglers go to prison, or to a dungeon.');
});

test.each(['coracle', 'kraken', 'luncheon'])('%s is not in the rules, and finds nothing', (query) => {
  expect(find(query)).toEqual([]);
});

test('a cue finds its answer, even misspelt, and is not shown', () => {
  const cues = book.entries.map(({ title }) => (title === 'Mooring fees' ? ['parking charge'] : []));
  const cued = bookOf([{ ...volume, text: { ...volume.text, cues } }]);
  expect(find('parking')).toEqual([]);
  for (const query of ['parking', 'parknig']) expect(find(query, cued)[0].gist[0]).toMatch(/^A berth/);
});

test('a cue is met by any one of the choices between its slashes', () => {
  const cues = book.entries.map(({ title }) => (title === 'Tide colours' ? ['flag/pennant/banner means'] : []));
  const cued = bookOf([{ ...volume, text: { ...volume.text, cues } }]);
  for (const word of ['flag', 'pennant', 'banners'])
    expect(find(`what does that ${word} mean`, cued)[0].entry.title).toBe('Tide colours');
});

test('a ruling is shown with its rule, but only when it bears on the query', () => {
  const rulings = `<html><main data-pagefind-body><h1>Rulings</h1><dl><dt id="ruling-rafts">
<a href="/rules/harbours/#mooring-fees">Small craft</a></dt><dd><p>A raft pays half.</p></dd></dl></main></html>`;
  const pages = [readPage('/rules/harbours/', HTML), readPage('/reference/rulings/', rulings)];
  const ruled = bookOf([indexAnswers(pages, ['lazarus'])]);
  const answers = find('mooring fees for a raft', ruled);
  expect(answers[0].entry.title).toBe('Mooring fees');
  expect(answers.flatMap(({ gist }) => gist).filter((text) => text.includes('raft'))).toEqual([
    'Our ruling: A raft pays half.',
  ]);
  expect(find('mooring fees', ruled)[0].gist.join()).not.toContain('raft');
});

test('padding does not hide an answer, but a question mostly in strange words has none', () => {
  expect(find('hey guys quick question about the galley')[0].entry.title).toBe('Galley');
  expect(find('galley kitchen worktop prices online')).toEqual([]);
});

test('a strange word leaves only what the rest of the query names, unless it may be half typed', () => {
  expect(find('dungeon zebra')).toEqual([]);
  expect(find('galley zebra')[0].entry.title).toBe('Galley');
  expect(find('dungeon zeb')[0].gist[0]).toContain('dungeon');
});

test.each([
  ['dodging', 'dodges', true],
  ['firing', 'fire', true],
  ['hitting', 'hits', true],
  ['care', 'car', false],
  ['army', 'arm', false],
  ['plane', 'plan', false],
])('whether %s and %s share a stem: %s', (a, b, same) => {
  expect(stemOf(a) === stemOf(b)).toBe(same);
});

test('cues whose heading has gone are refused', () => {
  expect(() => checkCues(book)).toThrow('/rules/hazards/#falling');
});

test('a swap of neighbours is one slip', () => {
  expect([slipsBetween('gernade', 'grenade'), slipsBetween('', 'abc'), slipsBetween('kitten', 'sitting')]).toEqual([
    1, 3, 3,
  ]);
});

test('no query throws', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('skiff', '2d6+', '−3', '(', '\\', 'how far', 'the', '1,000'),
  );
  fc.assert(fc.property(fc.array(piece), (pieces) => find(pieces.join(' ')).length <= 6));
});
