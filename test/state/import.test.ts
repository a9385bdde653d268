import * as fc from 'fast-check';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { KINDS, restoreAny } from '../../src/saves/kinds.ts';
import { importText } from '../../src/state/import.ts';
import { mangled, misfilled } from '../support/arbitrary-records.ts';
import { backupOf, fixture, keyOf } from '../support/records.ts';

const HELD = KINDS.map(({ id }) => fixture(id));
const [ines, tomas] = ['Ines', 'Tomas'].map((name) => fixture('character', { name }, name));

function stock(records) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Reflect.set(storage, key, text),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  };
  const storage = Object.create(methods);
  for (const record of records) storage[keyOf(record)] = JSON.stringify(record);
  vi.stubGlobal('localStorage', storage);
}
const stored = () =>
  Object.entries(localStorage).flatMap(([key, text]) => (key.includes(':record:') ? JSON.parse(text) : []));

beforeEach(() => stock([]));
afterAll(() => vi.unstubAllGlobals());

test('a backup comes back with its ids, and its latest character is the active one', () => {
  const later = { ...ines, saved: ines.saved + 1 };
  importText(backupOf([later, tomas]));
  expect(stored()).toEqual([later, tomas]);
  expect(localStorage.getItem('lazarus:active:character')).toBe('Ines');
});

test('a record that differs is added beside ours, and only once', () => {
  stock([ines]);
  const file = JSON.stringify({ ...ines, data: { ...ines.data, notes: 'Changed' } });
  expect(importText(file).value.added).toHaveLength(1);
  expect(importText(file).value.added).toHaveLength(0);
  expect(stored().map(({ data }) => data.notes)).toEqual([ines.data.notes, 'Changed']);
});

test('two records with one id in a file are both kept', () => {
  importText(backupOf([ines, { ...tomas, id: ines.id }]));
  expect(stored().map(({ data }) => data.name)).toEqual(['Ines', 'Tomas']);
});

test('the good records of a backup come in, and the others are named', () => {
  const { value } = importText(backupOf([{ ...ines, version: 99 }, '{"torn', tomas]));
  expect(stored()).toEqual([tomas]);
  expect(value.refused.map(({ name }) => name)).toEqual(['Ines', '']);
});

test('a record of another game passes through unread', () => {
  const log = { ...ines, kind: 'some-game/log', version: 4, data: { days: [1, 2] } };
  importText(JSON.stringify(log));
  expect(stored()).toEqual([log]);
});

test('no mangled file throws, touches a held record or lets a bad one in', () => {
  const files = HELD.flatMap((record) => [mangled(JSON.stringify(record)), misfilled(record)]);
  fc.assert(
    fc.property(
      fc.oneof(...files, mangled(backupOf(HELD)), misfilled(JSON.parse(backupOf(HELD))), fc.json()),
      (text) => {
        stock(HELD);
        const before = { ...localStorage };
        const added = importText(text).value?.added ?? [];
        if (added.length === 0) expect({ ...localStorage }).toEqual(before);
        expect({ ...localStorage }).toMatchObject(before);
        expect(stored().map((record) => restoreAny(record).ok)).toEqual([...HELD, ...added].map(() => true));
      },
    ),
    { numRuns: 1000 },
  );
});

test('an import becomes the active character in place of a deleted one, and of no other', () => {
  localStorage['lazarus:active:character'] = 'deleted';
  importText(backupOf([ines]));
  importText(backupOf([tomas]));
  expect(localStorage['lazarus:active:character']).toBe(ines.id);
});

test('a record whose fields an editor has reordered is one that is already here', () => {
  stock([ines]);
  const reversed = (fields) => Object.fromEntries(Object.entries(fields).reverse());
  const data = reversed({ ...ines.data, stats: reversed(ines.data.stats) });
  expect(importText(JSON.stringify({ ...ines, data })).value).toMatchObject({ added: [], held: [ines] });
});
