import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileName, readFile, writeBackup, writeFile } from '../../src/saves/file.ts';
import { restoreAny } from '../../src/saves/kinds.ts';
import { MOST_BYTES } from '../../src/saves/limit.ts';
import { anyRecord } from '../support/arbitrary-records.ts';
import { fixture } from '../support/records.ts';

const throughDisk = (text) => readFile(Buffer.from(text).toString()).value.records;
const restored = (records) => records.map((record) => restoreAny(record).value);

test('any record survives a file, unknown fields and all', () => {
  fc.assert(
    fc.property(anyRecord, (record) => void expect(restored(throughDisk(writeFile(record)))).toEqual([record])),
  );
});

test('any library survives a backup', () => {
  fc.assert(
    fc.property(fc.array(anyRecord, { maxLength: 4 }), (records) => {
      const files = writeBackup(
        records.map((record) => JSON.stringify(record)),
        [],
      );
      expect(restored(files.flatMap(throughDisk))).toEqual(records);
    }),
    { numRuns: 30 },
  );
});

test('a backup carries a damaged text without being damaged by it', () => {
  const [file] = writeBackup(['{"torn', JSON.stringify(fixture('character'))], ['boughtMelee']);
  expect(readFile(file).value).toMatchObject({
    records: ['{"torn', fixture('character')],
    houseRules: ['boughtMelee'],
  });
});

test('a backup too big for one import comes in parts that each fit', () => {
  const records = ['a', 'b', 'c'].map((id) => fixture('character', { notes: 'ж'.repeat(1e6) }, id));
  const files = writeBackup(
    records.map((record) => JSON.stringify(record)),
    [],
  );
  expect(files.map((file) => Buffer.byteLength(file) <= MOST_BYTES)).toEqual([true, true]);
  expect(files.flatMap(throughDisk).map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

test.each([
  [' \n', 'It is empty.'],
  ['{"format":"lazarus"', 'It is not JSON, or it has been cut short. The fault is at line 1 column 20.'],
  ['{"name":"In\ufffds"}', expect.stringContaining('UTF-8')],
  ['{"format":"lazarus","kind":"backup","version":2}', expect.stringContaining('newer version')],
  ['{"format":"lazarus","kind":"backup","version":1}', expect.stringContaining('damaged')],
])('%j is refused', (text, problem) => {
  expect(readFile(text)).toEqual({ ok: false, problem });
});

test('a file name keeps letters of any alphabet and nothing that a path could use', () => {
  expect(['Zoë Ледова 🚀', '../..\\a: b', '🚀'].map((name) => fileName(name))).toEqual([
    'zoë-ледова.json',
    'a-b.json',
    'lazarus.json',
  ]);
});
