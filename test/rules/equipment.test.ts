import { expect, test } from 'vitest';
import { BLANK_CHARACTER, kit } from '../../src/rules/character/character.ts';
import { READY_MADE } from '../../src/rules/character/ready-made.ts';
import { equipmentProblems } from '../../src/rules/character/review.ts';
import { bestMedicalAid, bestScope } from '../../src/rules/equipment/aids.ts';
import { armouredParts, armourTerm } from '../../src/rules/equipment/armour.ts';
import { fareFor } from '../../src/rules/equipment/fares.ts';
import { GEAR } from '../../src/rules/equipment/gear.ts';
import { buy, creditsSpent, SHELVES, withPossession, writePossession } from '../../src/rules/equipment/shop.ts';

test('the prices are the book’s', () => {
  expect(GEAR.map(({ items }) => items.map(({ price }) => price).join(' '))).toEqual([
    '250 100 100 100 100',
    '600 500 500 900 2500',
    '100 600 3500',
    '50 150 100 75',
    '50 100 700',
    '50 100 200 200 200 350 200 50 15',
  ]);
});

test('no two wares share an id, and ready-made kit is all from the shelves', () => {
  const ids = SHELVES.flatMap(({ items }) => items.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(
    expect.arrayContaining([...new Set(READY_MADE.flatMap(({ equipment }) => equipment.map(({ item }) => item)))]),
  );
});

test('a licence doubles the price of a projectile weapon, and no other needs one', () => {
  const armed = buy(buy(BLANK_CHARACTER, 'slug-pistol'), 'Slug pistol');
  expect([creditsSpent(armed), writePossession(armed.equipment[0])]).toEqual([1400, 'Slug pistol ×2 (licensed)']);
  expect(creditsSpent(withPossession(armed, { item: 'slug-pistol', quantity: 2 }))).toBe(700);
  expect(creditsSpent(buy(buy(BLANK_CHARACTER, 'grenade'), 'knife'))).toBe(215);
});

test('a custom item keeps its price, and only a budget can be broken', () => {
  const cook = buy(buy(BLANK_CHARACTER, ' Copper pan ', 20), 'Copper pan');
  expect(cook.equipment).toEqual([{ item: 'Copper pan', quantity: 2, price: 20 }]);
  expect([undefined, 40].flatMap((budget) => equipmentProblems({ ...cook, budget }))).toEqual([]);
  expect(equipmentProblems({ ...cook, budget: 0 })[0].text).toBe('The equipment is 40 credits over budget.');
});

test('a custom item typed again in other capitals joins its line', () => {
  expect(buy(buy(BLANK_CHARACTER, 'Hat', 5), 'hat').equipment).toEqual([{ item: 'Hat', quantity: 2, price: 5 }]);
});

test('a custom item bought again at another price leaves the first price alone', () => {
  const stocked = [30, 100, 100].reduce((now, price) => buy(now, 'Whisky', price), BLANK_CHARACTER);
  expect(stocked.equipment.map(writePossession)).toEqual(['Whisky', 'Whisky (100 cr) ×2']);
  expect(creditsSpent(stocked)).toBe(230);
});

test('armour helps only the part that it covers', () => {
  const worn = armouredParts({ equipment: kit('helmet', 'left-arm-protector') });
  expect(['head', 'left-arm', 'right-arm', 'torso'].map((part) => armourTerm(worn, part).value)).toEqual([
    -3, -3, 0, 0,
  ]);
});

test('the better of two aids is used', () => {
  const equipment = kit('medical-unit', 'medical-centre', 'rifle-scope', 'infra-red-rifle-scope');
  expect([bestMedicalAid({ equipment }).eases, bestScope({ equipment }).infraRed]).toEqual([2, true]);
});

test.each([
  ['taxi', 12.2, 26],
  ['air', 100, 10],
  ['air', 101, 20],
  ['liner', 1.25, 300],
  ['private-hire', 2, 600],
])('the %s fare for %d rounds up to %d', (id, amount, credits) => {
  expect(fareFor(id, amount)).toBe(credits);
});
