import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUSE_RULE_IDS } from '../../src/rules/house-rules.ts';
import { HOUSE, readHouseLink, writeHouseLink } from '../../src/saves/house-rules-link.ts';
import { restoreAny } from '../../src/saves/kinds.ts';
import { readLink, SHARE, writeLink } from '../../src/saves/link.ts';
import { anyRecord, mangled } from '../support/arbitrary-records.ts';
import { fixture, fixtureText } from '../support/records.ts';

const record = fixture('character');
const link = await writeLink(record);

test('any record survives a link', async () => {
  await fc.assert(
    fc.asyncProperty(anyRecord, async (sent) => {
      const { hash } = new URL(await writeLink(sent), 'https://site.invalid/');
      expect(restoreAny((await readLink(hash)).value).value).toEqual(sent);
    }),
  );
});

test('a version 1 link still opens', async () => {
  expect(restoreAny((await readLink(fixtureText('link.txt'))).value).value.data.name).toBe('Zoë Ледова 🚀');
});

test('a link cut short at any point is incomplete', async () => {
  for (let length = SHARE.length; length < link.length; length++) {
    expect((await readLink(link.slice(0, length))).problem).toMatch(/^This link is incomplete/);
  }
});

test('a wrapped line or a closing bracket does no harm', async () => {
  expect((await readLink(`${link.slice(0, 70)}%20${link.slice(70)}).`)).value).toEqual(record);
});

test('a mangled link gives the whole record or a refusal, never part of one', async () => {
  await fc.assert(
    fc.asyncProperty(mangled(link), async (fragment) => {
      const reading = await readLink(fragment);
      expect(reading.ok ? reading.value : reading.problem).toEqual(reading.ok ? record : expect.stringMatching(/link/));
    }),
    { numRuns: 300 },
  );
});

test('unpacking stops at the limit, before it reaches the damaged end of a huge link', async () => {
  const packed = deflateSync(Buffer.alloc(40e6, ' ')).subarray(0, -100);
  expect((await readLink(`${SHARE}${packed.toString('base64url')}z`)).problem).toContain('more than 5 MB');
});

test('any set of house rules survives a link, and no shortened link passes for another set', () => {
  fc.assert(
    fc.property(fc.subarray([...HOUSE_RULE_IDS]), fc.nat(), (ids, cut) => {
      const fragment = writeHouseLink(ids);
      expect(readHouseLink(fragment).value).toEqual(ids);
      const short = fragment.slice(0, HOUSE.length + (cut % (fragment.length - HOUSE.length)));
      expect(readHouseLink(short).problem).toMatch(/^This link is incomplete/);
    }),
  );
  expect(readHouseLink('#house=boughtMelee.freeBeer.end').problem).toContain('does not have');
});
