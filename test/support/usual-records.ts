import { FACINGS } from '../../src/rules/starships/facings.ts';
import { SHIP_WEAPONS } from '../../src/rules/starships/ship-weapons.ts';
import { encounterRecord } from './encounters.ts';
import { fixture } from './records.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function character(scale, id) {
  const { skills, equipment } = fixture('character').data;
  const extra = (list, make) => [...list, ...times(list.length * (scale - 1), make)];
  return fixture(
    'character',
    {
      name: `Character ${id}`,
      skills: extra(skills, (at) => ({ skill: 'science', specialty: `Subject ${at}`, points: 1 })),
      equipment: extra(equipment, (at) => ({ item: `Keepsake ${at}`, quantity: 1, price: at })),
    },
    id,
  );
}

function starship(scale, id) {
  const battery = (at) => ({
    weapon: SHIP_WEAPONS[at % SHIP_WEAPONS.length].id,
    facing: FACINGS[at % FACINGS.length].id,
    count: 1,
  });
  return fixture('starship', { name: `Ship ${id}`, length: 30 * scale, weapons: times(4 * scale, battery) }, id);
}

/** What the reader has saved when a page is timed: the usual amount at scale 1. The first is the active record. */
export function recordsFor(address, scale) {
  if (address === '/library/') return times(50 * scale, (at) => (at % 2 ? starship : character)(1, `record-${at}`));
  if (address === '/tools/encounter/') return [encounterRecord({ combatants: 10 * scale, steps: 200 * scale })];
  return [(address.includes('starship') ? starship : character)(scale, 'active')];
}
