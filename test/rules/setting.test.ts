import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEAST_COLONY_MONTHS } from '../../src/rules/setting/colonies.ts';
import { writeHeading } from '../../src/rules/setting/heading.ts';
import { CRUISE_KPH, hoursToCover, SIGNAL_KPH, timesOf } from '../../src/rules/setting/journey.ts';
import { MOST_TO_QUALIFY } from '../../src/rules/setting/ownership.ts';
import { passageFor } from '../../src/rules/setting/passage.ts';
import { PROXIMA_RELAYS } from '../../src/rules/setting/signals.ts';
import {
  collapseHours,
  crossingHours,
  escapes,
  PROXIMA_LIGHT_YEARS,
  unanchoredDays,
} from '../../src/rules/setting/wormholes.ts';
import { TOP_SPEED } from '../../src/rules/starships/drive.ts';

describe('the book’s examples', () => {
  test('Sol to Proxima takes 30.1 hours', () => expect(crossingHours(PROXIMA_LIGHT_YEARS)).toBeCloseTo(30.1));

  test('a hole of 6 light years collapses within 6 hours, and lasts 6 days when new', () =>
    expect([collapseHours(6), unanchoredDays(6)]).toEqual([6, 6]));

  test('a heading is the turn and then the climb', () =>
    expect(writeHeading({ turn: 256, climb: 75 })).toBe('256 by 075'));

  test('a message to Proxima goes by Earth, Mars, Uranus and both anchors', () =>
    expect(PROXIMA_RELAYS.slice(0, 5).map(({ name }) => name)).toEqual([
      'Earth Stellarstation',
      'Mars Stellarstation',
      'Uranus satstation',
      'Sol anchor',
      'Proxima anchor',
    ]));
});

test('a colony takes 27 months, and a licence at most 2,500 credits', () =>
  expect([LEAST_COLONY_MONTHS, MOST_TO_QUALIFY]).toEqual([27, 2500]));

test('a ship escapes a collapse only from the last seventh of the hole, the limit included', () => {
  expect([35.9, 36, 50].map((inside) => escapes(6, inside))).toEqual([false, true, true]);
  fc.assert(fc.property(fc.integer({ min: 1, max: 10_000 }), (tenths) => escapes(tenths / 10, (tenths * 6) / 10)));
});

describe('journeys', () => {
  test('a million miles takes 20 minutes, and Pluto 41 days flat out', () => {
    expect(hoursToCover(1.609344, CRUISE_KPH) * 60).toBeCloseTo(20);
    expect(Math.round(hoursToCover(5900, TOP_SPEED) / 24)).toBe(41);
  });

  test('a signal is 1.07 times as fast as light', () => expect(SIGNAL_KPH / 3600 / 299_792.458).toBeCloseTo(1.07));

  test('the legs add up, and a signal keeps pace with a ship in the hole', () => {
    const route = { outward: 300, lightYears: 2, inward: 60 };
    expect(timesOf(route, TOP_SPEED)).toEqual({ outward: 50, wormhole: 14, inward: 10, total: 74 });
    expect(timesOf(route, SIGNAL_KPH).wormhole).toBe(14);
  });

  test('each day begun is charged', () => {
    expect(passageFor(48)).toEqual({ days: 2, liner: 300, privateHire: 600 });
    expect(passageFor(48.1)).toEqual({ days: 3, liner: 450, privateHire: 900 });
    expect(passageFor(24.000000000000004).days).toBe(1);
  });
});
