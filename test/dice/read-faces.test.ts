import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFaces } from '../../src/dice/read-faces.ts';

test('faces read with any separator, and with none for dice of one digit', () => {
  expect(readFaces(' 4, 3+12 ', { count: 3, sides: 12 }).value).toEqual([4, 3, 12]);
  expect(readFaces('4312', { count: 5, sides: 6 }).value).toEqual([4, 3, 1, 2]);
});

test('any text gives faces that the dice can show, or a reason', () => {
  const text = fc.oneof(fc.string({ unit: fc.constantFrom(...'0123679 ,-x') }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(text, fc.constantFrom(6, 12), (typed, sides) => {
      const reading = readFaces(typed, { count: 3, sides });
      if (!reading.ok) return void expect(reading.problem).toMatch(/\.$/);
      expect([1, 2, 3]).toContain(reading.value.length);
      expect(reading.value.filter((face) => !(face >= 1 && face <= sides))).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});
