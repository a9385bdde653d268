import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { restore } from '../../src/saves/envelope.ts';
import { KINDS, markdownOf, restoreAny, writeSummary } from '../../src/saves/kinds.ts';
import { anyRecord } from '../support/arbitrary-records.ts';
import { fixture } from '../support/records.ts';

describe.each(KINDS.map(({ id }) => id))('the version 1 %s', (kind) => {
  test('is restored', () => {
    const reading = restoreAny(fixture(kind));
    expect(reading.problem).toBeUndefined();
    expect(reading.value.data.name).toBe(fixture(kind).data.name);
  });

  test('keeps markup in its name out of its Markdown', async () => {
    const { data } = restoreAny(fixture(kind, { name: '<img src=x> [a](b)\n# c' })).value;
    expect(await markdownOf({ kind, data })).toContain('\\<img src=x\\> \\[a\\](b) \\# c');
  });
});

test('every record that a schema allows has a summary and Markdown', async () => {
  await fc.assert(
    fc.asyncProperty(anyRecord, async ({ kind, data }) => {
      expect(writeSummary(kind, data) + (await markdownOf({ kind, data }))).not.toMatch(/NaN|undefined|\[object /);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [null, 'It is not a Lazarus record.'],
  [{ name: 'Another program’s file' }, 'It is not a Lazarus record.'],
  [{ ...fixture('character'), version: 99 }, 'It was saved by a newer version of this site.'],
  [{ ...fixture('character'), kind: 'planet' }, expect.stringContaining('not one that this site knows')],
  [{ ...fixture('character'), id: 'a:b' }, 'Its “id” cannot be "a:b".'],
  [fixture('character', { stats: { ag: 5, in: 5, pe: 5 } }), 'Its “stats.st” is missing.'],
  [fixture('character', { name: 7 }), 'Its “name” cannot be 7 (expected string).'],
  [fixture('character', { extra: JSON.parse('['.repeat(99) + ']'.repeat(99)) }), expect.stringContaining('nested')],
])('a refusal says why (%#)', (value, problem) => {
  expect(restoreAny(value)).toEqual({ ok: false, problem });
});

describe('a kind at version 3', () => {
  const kind = {
    id: 'probe',
    schema: v.object({ metres: v.number(), crew: v.array(v.string()) }),
    migrations: [
      ({ km, ...rest }) => ({ ...rest, metres: km * 1000 }),
      ({ pilot, ...rest }) => ({ ...rest, crew: [pilot.trim()] }),
    ],
  };
  const saved = (version, data) => ({
    format: 'lazarus',
    kind: 'probe',
    version,
    id: 'a',
    saved: 0,
    data,
    tag: 'kept',
  });
  const present = saved(3, { metres: 2000, crew: ['Ines'], paint: 'red' });

  test('runs only the migrations that a record needs', () => {
    expect(restore(saved(1, { km: 2, pilot: 'Ines', paint: 'red' }), kind).value).toEqual(present);
    expect(restore(saved(2, { metres: 2000, pilot: 'Ines', paint: 'red' }), kind).value).toEqual(present);
    expect(restore(present, kind).value).toEqual(present);
  });

  test('refuses a record that breaks its migration', () => {
    expect(restore(saved(2, { metres: 1 }), kind).problem).toBe('It does not follow version 2 of the format.');
  });
});
