import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAZARUS_DATA } from '../../src/book/data/lazarus-data.ts';

const { format, version, credit, ...tables } = JSON.parse(JSON.stringify(LAZARUS_DATA));
const row = (table, id) => tables[table].find((each) => each.id === id);

test('it names its format, its version and the author', () => {
  expect([format, version]).toEqual(['lazarus-data', 1]);
  expect(credit).toContain('Jonathan Hicks');
});

test('every row has exactly the fields that the manual promises', () => {
  const lines = readFileSync(new URL('../../docs/data.md', import.meta.url), 'utf8').matchAll(
    /^\| `(\w+)` *\|([^|]+)/gm,
  );
  const promised = Object.fromEntries([...lines].map(([, key, fields]) => [key, fields.match(/\w+(?=`)/g)]));
  promised.heavyWeapons = promised.weapons;
  expect(Object.keys(tables)).toEqual(Object.keys(promised));
  for (const [key, rows] of Object.entries(tables)) {
    expect(rows.length, key).toBeGreaterThan(0);
    for (const each of rows) expect(Object.keys(each), key).toEqual(promised[key]);
  }
});

test('its figures are the book’s', () => {
  expect(row('weapons', 'laser-rifle')).toMatchObject({ damage: '1D6+5', shortRangeMetres: 40, ammo: 20, price: 1600 });
  expect(row('weapons', 'unarmed')).toMatchObject({ damage: '1D6-2', addsHalfStrength: true, price: null });
  expect(row('heavyWeapons', 'heavy-laser')).toMatchObject({ damage: '2D6+10', shortRangeMetres: 80, ammo: 40 });
  expect(row('difficulties', 'difficult')).toMatchObject({ min: -5, max: -3 });
  expect(row('vehicles', 'train')).toMatchObject({ speedKph: 250, bodyStrength: 16, hitPoints: 30, price: 75_000 });
  expect(row('shipWeapons', 'guided-missile')).toMatchObject({ damage: '1D6+10', shortRangeKm: 5000, tons: 10 });
  expect(row('criticalHits', 'bridge')).toMatchObject({ roll: 5, effect: expect.stringContaining('1D6') });
});

test('the printed tables are plain text, each under its own id', () => {
  const ids = tables.printedTables.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(row('printedTables', 'hazard-table').rows).toContainEqual(['Collision', '1D6 for each 10 kph']);
  expect(JSON.stringify(tables)).not.toMatch(/\[object|undefined|NaN/);
});
