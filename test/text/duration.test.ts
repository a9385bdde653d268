import { expect, test } from 'vitest';
import { writeHours } from '../../src/text/duration.ts';

test.each([
  [0, '0 seconds'],
  [59.6 / 3600, '1 minute'],
  [0.999, '1 hour'],
  [4.3 * 7, '30.1 hours'],
  [49, '2 days 1 hour'],
  [71.7, '3 days'],
])('%f hours is %s', (hours, written) => expect(writeHours(hours)).toBe(written));
