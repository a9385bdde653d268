import { mdxToJs } from 'satteri';
import { expect, test } from 'vitest';
import { termLinks } from '../../src/build/term-links.ts';
import { GLOSSARY } from '../../src/rules/glossary/glossary.ts';

async function marked(source, page = 'rules/any') {
  const fileURL = new URL(`file:///site/content/${page}.mdx`);
  const { code } = await mdxToJs(source, { fileURL, hastPlugins: [termLinks(GLOSSARY, '/book/')] });
  return [...code.matchAll(/"\/book\/reference\/glossary\/#([\w-]+)"/g)].map(([, id]) => id);
}

test.each([
  ['only the first use, plural or not', 'Two wormholes.\n\nA wormhole and a Jacker.', ['wormhole', 'jacker']],
  ['an abbreviation as its term', 'Lose 2 HP, then more hit points.', ['hit-points']],
  ['the longest term', 'Its Body Strength is high.', ['body-strength']],
  [
    'no heading, link, code or widget',
    '## A wormhole\n\n[a wormhole](/x/) `wormhole`\n\n<Widget>a wormhole</Widget>',
    [],
  ],
  ['an example', '<Example>\nShe meets a Jacker.\n</Example>', ['jacker']],
  ['no everyday sense', 'Go round the range, take cover and gather your strength in port.', []],
  ['no verb that opens a sentence', 'Hide the gun. **Climb** out. Fire twice.', []],
  ['a skill in mid-sentence', 'With {level} Hide you vanish.', ['hide']],
  ['no part of a word', 'A soldier, after the craft is anchored, stays solid.', []],
  ['no term where it is being defined', 'A **wormhole** is a tunnel. Each wormhole is long.', []],
])('marks %s', async (_, source, ids) => expect(await marked(source)).toEqual(ids));

test('leaves the other games alone', async () => {
  expect(await marked('A wormhole.', 'other-games/rogue-matter/people')).toEqual([]);
});
