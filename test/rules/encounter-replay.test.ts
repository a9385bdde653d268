import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { act } from '../../src/rules/encounter/act.ts';
import { writeLog } from '../../src/rules/encounter/chronicle.ts';
import { takesTurns } from '../../src/rules/encounter/combatants.ts';
import { rewound, withStep } from '../../src/rules/encounter/encounter.ts';
import { dialsOf } from '../../src/rules/encounter/overrule.ts';
import { pointsOf } from '../../src/rules/encounter/status.ts';
import { timelineOf } from '../../src/rules/encounter/timeline.ts';
import { topSpeed } from '../../src/rules/vehicles/vehicle.ts';
import { markdown } from '../../src/saves/encounter-markdown.ts';
import { summary } from '../../src/saves/encounter-summary.ts';
import { restoreAny } from '../../src/saves/kinds.ts';
import { misfilled } from '../support/arbitrary-records.ts';
import { encounterRecord, randomEncounter } from '../support/encounters.ts';
import { fixture } from '../support/records.ts';

const KINDS = [['person'], ['person', 'vehicle', 'person'], ['ship'], undefined];
const anyOptions = fc.record({
  seed: fc.nat(),
  combatants: fc.integer({ min: 1, max: 8 }),
  kinds: fc.constantFrom(...KINDS),
});

/** Every way in which a fight is one that the rules could not reach. */
function impossibilities(fight) {
  const found = [];
  const need = (holds, what) => holds || found.push(what);
  const { combatants, order, round, turn, missiles } = fight;
  const byId = new Map(combatants.map((each) => [each.id, each]));
  const placed = order.map(({ who }) => who.id);
  need(new Set(placed).size === placed.length, 'two turns for one combatant');
  need(turn === undefined || placed.includes(turn), 'a turn outside the order');
  need(
    placed.every((id) => byId.has(id) && (id === turn || takesTurns(byId.get(id)))),
    'the fallen in the order',
  );
  need(
    order.every(({ total }, at) => at === 0 || total <= order[at - 1].total),
    'an order out of order',
  );
  need(
    missiles.every(({ from, target, shot }) => byId.has(from) && byId.has(target) && shot.roundsLeft > 0),
    'a stray missile',
  );
  for (const each of combatants) {
    need(round === 0 || !takesTurns(each) || placed.includes(each.id), `${each.name} has no turn`);
    if (each.aboard) need(byId.get(each.aboard)?.kind === 'vehicle', `${each.name} is aboard nothing`);
    if (each.driver) need(byId.get(each.driver)?.aboard === each.id, `${each.name} is driven from outside`);
    if (each.vehicle) need(each.vehicle.kph <= topSpeed(each.vehicle), `${each.name} is too fast`);
    if (each.vessel) need((each.vessel.hull === 0) === Boolean(each.vessel.fate), `${each.name} has the wrong fate`);
    for (const { id, value, min, max } of dialsOf(fight, each.id)) {
      need(Number.isInteger(value) && value >= min && value <= max, `${each.name} has ${id} ${value}`);
    }
  }
  return found;
}

test('random encounters never reach an impossible state, and can be saved and told', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const record = encounterRecord({ ...options, steps: 150 });
      const timeline = timelineOf(record.data, act);
      expect([restoreAny(record).problem, timeline.fault]).toEqual([undefined, undefined]);
      expect(timeline.moments.flatMap(({ fight }) => impossibilities(fight))).toEqual([]);
      expect(writeLog('', timeline)).not.toMatch(/NaN|undefined|\[object /);
    }),
    { numRuns: 60 },
  );
}, 60_000);

test('undo restores each state exactly, and redo brings it back, with a reload at every step', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const states = Array.from(
        { length: 41 },
        (_, steps) => timelineOf(randomEncounter({ ...options, steps }), act).fight,
      );
      const whole = randomEncounter({ ...options, steps: 40 });
      let encounter = whole;
      for (const by of [...Array(40).fill(1), ...Array(40).fill(-1)]) {
        encounter = JSON.parse(JSON.stringify(rewound(encounter, by)));
        const taken = 40 - encounter.undone;
        // A later change to a speed or a position replaces this step, so it was never a state to come back to.
        if (['speed', 'position'].includes(whole.steps[taken - 1]?.do)) continue;
        expect(timelineOf(encounter, act).fight).toEqual(states[taken]);
      }
      expect(encounter).toEqual(whole);
    }),
    { numRuns: 6 },
  );
}, 60_000);

test('the generator takes every kind of step, at full size', () => {
  const { steps } = randomEncounter({ combatants: 100, steps: 2000 });
  const small = randomEncounter({ combatants: 5, steps: 2000, kinds: ['person', 'vehicle'] });
  const fleet = randomEncounter({ combatants: 3, steps: 2000, kinds: ['ship'] });
  expect(steps).toHaveLength(2000);
  expect(new Set([...steps, ...small.steps, ...fleet.steps].map((step) => step.do)).size).toBe(21);
}, 60_000);

test('a new step replays nothing before it, and takes the place of those undone', () => {
  const encounter = randomEncounter({ steps: 60 });
  const before = timelineOf(encounter, act).moments;
  const after = withStep(rewound(encounter, 10), { do: 'house-rules', rules: {} });
  expect([after.steps.length, after.undone]).toEqual([51, 0]);
  expect(timelineOf(after, act).moments[49]).toBe(before[49]);
});

test('the version 1 encounter still replays to the same state', () => {
  const { data } = fixture('encounter');
  expect(timelineOf(data, act).fault).toBeUndefined();
  expect(summary(data)).toBe(`${data.steps.length - data.undone} steps played`);
  expect(timelineOf(data, act).fight.combatants.map((each) => pointsOf(each).left)).toEqual([
    -4, 2, 4, -1, 20, 4, 30, 13, 8,
  ]);
  expect(markdown(data)).toContain('## Round 1 (0:00)\n\n- Initiative: Pirate 3 on 11');
});

test.each([
  ['a face too few', { do: 'roll', level: 5 }, /No face left/],
  ['a face that the die lacks', { do: 'roll', level: 5, faces: [13] }, /A D12 cannot show 13/],
  ['a face too many', { do: 'roll', level: 5, faces: [1, 2] }, /used 1 of the 2/],
  ['someone who is not there', { do: 'aim', target: 99 }, /no combatant 99/],
  ['a weapon that does not exist', { do: 'attack', target: 1, weapon: 'constructor' }, /no such weapon/],
  ['a number out of bounds', { do: 'overrule', who: 1, values: { st: 0 } }, /Strength must be from 1 to 20/],
])('a step with %s stops the replay, which says why and changes nothing', (_, step, reason) => {
  const sound = randomEncounter({ combatants: 2, steps: 3, kinds: ['person'] });
  const broken = { ...sound, steps: [...sound.steps, step, { do: 'next' }] };
  const text = JSON.stringify(broken);
  const { fight, fault } = timelineOf(broken, act);
  expect(fault).toMatch(/^Step 4 of 5 cannot be replayed\. /);
  expect(fault).toMatch(reason);
  expect(fight).toEqual(timelineOf(sound, act).fight);
  expect(JSON.stringify(broken)).toBe(text);
});

test('an encounter with any one field spoilt is refused, or else can be told', () => {
  fc.assert(
    fc.property(misfilled(fixture('encounter')), (text) => {
      const reading = restoreAny(JSON.parse(text));
      if (reading.ok) expect(markdown(reading.value.data)).not.toMatch(/NaN|undefined|\[object /);
    }),
    { numRuns: 500 },
  );
});
