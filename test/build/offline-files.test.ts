import { expect, test } from 'vitest';
import { gamesByFile } from '../../src/build/files-by-game.ts';
import { packPages } from '../../src/build/page-pack.ts';

test('code belongs to the games whose pages lead to it', () => {
  const games = gamesByFile(
    new Map([
      ['index.html', '<script src="/_astro/page.a1.js">'],
      ['other-games/cars/index.html', '<script src="/_astro/page.a1.js"><i component-url="/_astro/Race.b2.js">'],
      ['_astro/page.a1.js', 'import(`./lazy.c3.js`)'],
      ['_astro/lazy.c3.js', 'import "./page.a1.js"'],
      ['_astro/Race.b2.js', ''],
      ['_astro/unused.d4.js', ''],
      ['_astro/search-e5/cars/answers.json', ''],
    ]),
  );
  expect(Object.fromEntries([...games].map(([path, each]) => [path, [...each].join(' ')]))).toEqual({
    'index.html': 'lazarus',
    'other-games/cars/index.html': 'cars',
    '_astro/page.a1.js': 'lazarus cars',
    '_astro/lazy.c3.js': 'lazarus cars',
    '_astro/Race.b2.js': 'cars',
    '_astro/search-e5/cars/answers.json': 'cars',
  });
});

test('a pack holds a shared stylesheet once, and gives each page back exactly', () => {
  const originals = ['a', 'b'].map((name) => [
    name,
    `<title>${name}</title><style>p{}\n.${name}{}\n</style><p>${name}`,
  ]);
  const { parts, pages } = packPages(originals);
  expect(parts.filter((part) => part.includes('p{}'))).toHaveLength(1);
  expect(Object.entries(pages).map(([name, numbers]) => [name, numbers.map((at) => parts[at]).join('')])).toEqual(
    originals,
  );
});
