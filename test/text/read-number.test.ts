import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { figure } from '../../src/text/format.ts';
import { readNumber } from '../../src/text/read-number.ts';

const metres = { min: -10, max: 5000, unit: 'm' };

test.each([
  ['45', 45],
  [' 45 m ', 45],
  ['45Metres', 45],
  ['1,000', 1000],
  ['1 000', 1000],
  ['− 4', -4],
  ['+3', 3],
  ['４５', 45],
  ['-0', 0],
  ['45.0', 45],
])('%s reads as %i', (text, value) => {
  expect(readNumber(text, 'Length', metres)).toEqual({ ok: true, value });
});

test.each([
  ['', 'whole number'],
  ['4.5', 'whole number'],
  ['4,5', 'whole number'],
  ['4 5', 'whole number'],
  ['1e3', 'whole number'],
  ['5001', '5,000'],
  ['45 km', 'in m'],
  ['1.000', 'fraction or thousands'],
])('%s is refused', (text, reason) => {
  expect(readNumber(text, 'Length', metres).problem).toContain(reason);
});

test.each([
  ['40 kph', 'km/h'],
  ['40 km/h', 'kph'],
  ['40 credits', 'Cr'],
  ['40 t', 'tons'],
  ['40 tonnes', 'tons'],
  ['40 parsec', 'parsecs'],
  ['40%', '%'],
])('%s is read in a field of %s', (text, unit) => {
  expect(readNumber(text, 'Figure', { min: 0, max: 99, unit })).toEqual({ ok: true, value: 40 });
});

test('a decimal takes a point or a comma', () => {
  const read = (text) => readNumber(text, 'Distance', { min: 0, max: 9, decimal: true, unit: 'ly' }).value;
  expect(['4.3', '4,3', '4.3 light years', '.5'].map(read)).toEqual([4.3, 4.3, 4.3, 0.5]);
});

test('a figure edited in place is never read as a thousandth of itself', () => {
  const read = (text, decimal) => readNumber(text, 'Budget', { min: 0, max: 1e9, decimal });
  expect(['2,0000', '1,000,0000', '1200,000'].map((text) => read(text).value)).toEqual([2e4, 1e7, 12e5]);
  for (const text of ['2,00', '2,0', '1,000,00']) expect(read(text).problem).toContain('comma');
  for (const text of ['2,5000', '1200,000']) expect(read(text, true).problem).toContain('comma');
  expect(read('0,125', true).value).toBe(0.125);
});

test('a number reads back as it is shown', () => {
  fc.assert(
    fc.property(fc.integer(), (value) => {
      expect(readNumber(figure(value), 'Cost', { min: -3e9, max: 3e9 }).value).toBe(value);
    }),
  );
});

test('any text gives a number within the limits, or a reason', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'01259+-−,. me'), maxLength: 8 });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: 'binary' })), (text) => {
      const reading = readNumber(text, 'Length', metres);
      if (reading.ok)
        expect(Number.isInteger(reading.value) && reading.value >= -10 && reading.value <= 5000).toBe(true);
      else expect(reading.problem).toMatch(/^Length/);
    }),
    { numRuns: 3000 },
  );
});
