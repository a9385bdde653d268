import { expect, test } from 'vitest';
import { brokenLinks } from '../../src/build/broken-links.ts';

const check = (files, base = '/') =>
  brokenLinks(new Map(Object.entries({ 'rules/dice/index.html': '<h2 id="rounding">Rounding</h2>', ...files })), base);

test('sound links pass, at the root and under a base path', () => {
  const page = (base) =>
    `<a id="top" href="${base}rules/dice/?x=1#rounding"></a><a href="#top"></a><a href="https://example.org/"></a>`;
  const script = { 'widget.js': 'term(1,`/rules/dice/#rounding`)' };
  expect(check({ 'index.html': page('/'), ...script })).toEqual([]);
  expect(check({ 'index.html': page('/lazarus/'), ...script }, '/lazarus/')).toEqual([]);
});

test.each([
  ['a missing page', { 'index.html': '<a href="/rules/dise/">' }, 'no page at /rules/dise/'],
  ['a missing slash', { 'index.html': '<a href="/rules/dice">' }, 'no page at /rules/dice'],
  ['a missing anchor', { 'index.html': '<a href="/rules/dice/#round">' }, 'no such anchor'],
  ['a rule reference in a script', { 'widget.js': 'term(1,"/rules/dice/#round")' }, 'no such anchor'],
  ['an anchor used twice', { 'index.html': '<p id="a"></p><p id="a"></p>' }, 'two elements'],
])('%s is reported', (_kind, files, problem) => {
  expect(check(files)).toEqual([expect.stringContaining(problem)]);
});

test('a link that forgets the base path is reported', () => {
  expect(check({ 'index.html': '<a href="/rules/dice/">' }, '/lazarus/')).toEqual([
    expect.stringContaining('base path'),
  ]);
});
