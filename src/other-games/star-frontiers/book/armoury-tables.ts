import { capitalise, figure } from '../../../text/format.ts';
import type { TableProps } from '../../../ui/Table.tsx';
import { OPTIONS, POISON, ROUNDS } from '../rules/ammunition.ts';
import { RANGE_BANDS } from '../rules/range.ts';
import { TECH_NUMERALS } from '../rules/technology.ts';
import { DAMAGE_PER_SEU, ENERGY_WEAPONS, PROJECTILE_WEAPONS, type Weapon } from '../rules/weapons.ts';
import { span } from './tables.ts';

const DAMAGE_WORDS = { 'per-seu': `${DAMAGE_PER_SEU}×SEU`, 'by-shell': 'By shell', unstated: 'Base game' };
const MARKS = { changed: '†', new: '*' };

function writeDamage({ damage, burst, stuns, special }: Weapon): string {
  if (typeof damage === 'string') return DAMAGE_WORDS[damage];
  if (typeof damage !== 'number') return 'By range';
  if (stuns) return damage ? `${damage} / stun` : 'Stun';
  if (special) return `${damage} / special`;
  return burst ? `${burst} / ${damage}` : `${damage}`;
}

function writeDefence({ defence, stuns }: Weapon): string {
  return (defence === 'reaction' ? 'RS check' : capitalise(defence)) + (stuns ? ' / ASI' : '');
}

const weaponName = ({ name, status }: Weapon): string => name + (status ? MARKS[status] : '');

const combatTable = (id: string, caption: string, weapons: readonly Weapon[], energy: boolean): TableProps => ({
  id,
  caption,
  columns: ['Weapon', 'Range', 'Damage', 'Defence', ...(energy ? [{ figures: 'SEU' }] : []), { figures: 'ROF' }],
  rows: weapons.map((weapon) => ({
    id: `weapon-${weapon.id}`,
    cells: [
      weaponName(weapon),
      weapon.range,
      writeDamage(weapon),
      writeDefence(weapon),
      ...(energy ? [weapon.seu ? span(...weapon.seu) : 'All'] : []),
      weapon.rate,
    ],
  })),
});

const priceTable = (id: string, caption: string, weapons: readonly Weapon[]): TableProps => ({
  id,
  caption,
  columns: ['Weapon', 'Load', { figures: 'kg' }, { figures: 'Cr' }, 'Tech'],
  rows: weapons.map((weapon) => ({
    id: `price-${weapon.id}`,
    cells: [
      weaponName(weapon),
      capitalise(weapon.load),
      figure(weapon.mass),
      figure(weapon.cost),
      TECH_NUMERALS[weapon.tech - 1],
    ],
  })),
});

export const ENERGY_TABLE = combatTable('energy-table', 'Energy weapons', ENERGY_WEAPONS, true);

export const PROJECTILE_TABLE = combatTable('projectile-table', 'Projectile weapons', PROJECTILE_WEAPONS, false);

export const ENERGY_PRICES = priceTable('energy-prices', 'Energy weapon prices', ENERGY_WEAPONS);

export const PROJECTILE_PRICES = priceTable('projectile-prices', 'Projectile prices', PROJECTILE_WEAPONS);

export const SONIC_TABLE: TableProps = {
  id: 'sonic-table',
  caption: 'Sonic damage by range',
  columns: ['Weapon', ...RANGE_BANDS.map(({ name }) => ({ figures: name }))],
  rows: ENERGY_WEAPONS.flatMap(({ name, damage }) =>
    typeof damage === 'object' ? [{ cells: [name, ...damage] }] : [],
  ),
};

export const ROUND_TABLE: TableProps = {
  id: 'round-table',
  caption: 'One round',
  columns: ['Round', 'Code', { figures: 'kg' }, { figures: 'Cr' }],
  rows: ROUNDS.map(({ id, name, calibre, mass, cost }) => ({
    id: `round-${id.toLowerCase()}${calibre ?? ''}`,
    cells: [calibre ? `${name}, ${calibre}mm` : name, id, mass.toFixed(3), cost.toFixed(2)],
  })),
};

export const OPTION_TABLE: TableProps = {
  id: 'option-table',
  caption: 'Special rounds',
  columns: ['Kind', { figures: 'Mass' }, { figures: 'Cost' }, 'Made as'],
  rows: [
    ...OPTIONS.flatMap(({ id, name, mass, cost, fits }) =>
      fits
        ? [{ id: `option-${id.toLowerCase()}`, cells: [`${name} (${id})`, `×${mass}`, `×${cost}`, fits.join(', ')] }]
        : [],
    ),
    { id: 'option-po', cells: ['Poisoned (PO)', '×1', `×${POISON.cost}`, 'Any round; the toxin is extra'] },
  ],
};
