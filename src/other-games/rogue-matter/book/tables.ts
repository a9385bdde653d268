import { figure, signed } from '../../../text/format.ts';
import type { TableProps } from '../../../ui/Table.tsx';
import { damageToStrip, layerStands } from '../rules/armour.ts';
import { FATES, type Fate, MINOR_PENALTY, MINUTES } from '../rules/crew.ts';
import { bulletDamage, GUN_OPTIONS, GUNS, type Gun } from '../rules/guns.ts';
import { metresMoved, onTable } from '../rules/movement.ts';

export const GAP_TABLE: TableProps = {
  caption: 'What is missing',
  columns: ['Missing', 'What you do'],
  rows: [
    [
      'The control table, its modifiers and the hazards',
      'Agree a chance and type it. The sector plotter remembers each one.',
    ],
    ['The loss of control table', 'Pick the outcome, and type the new speed and radius.'],
    ['Modifiers to hit', 'Type the net change to the difficulty.'],
    ['The statistics of all three cars', 'Choose armour, damage points, handling and top speed.'],
    ['Acceleration, collisions, prices, special ammunition, making a character', 'Settle them at your table.'],
  ].map((cells) => ({ cells })),
};

export const DISTANCE_TABLE: TableProps = {
  id: 'distance-table',
  caption: 'Distance in one sector, worked out by us',
  columns: ['Speed', { figures: 'Metres' }, { figures: 'On the table' }],
  rows: [20, 40, 60, 80, 100, 150, 200].map((speed) => ({
    cells: [`${speed} km/h`, figure(metresMoved(speed)), `${figure(onTable(metresMoved(speed)))} cm`],
  })),
};

export const WEAR_TABLE: TableProps = {
  id: 'wear-table',
  caption: 'Damage that wears armour away',
  columns: ['Point lost', { figures: 'Takes' }, { figures: 'In all' }],
  rows: ['First', 'Second', 'Third', 'Fourth', 'Fifth'].map((name, at) => ({
    cells: [name, layerStands(at + 1), damageToStrip(at + 1)],
  })),
};

const gunName = ({ name }: Gun): string => name.replace('-', '‑');

export const GUN_TABLE: TableProps = {
  id: 'gun-table',
  caption: 'Machine guns',
  columns: ['Gun', { figures: 'Multiplier' }, { figures: 'Bullet' }, { figures: 'Rate' }, { figures: 'Rounds' }],
  rows: GUNS.map((gun) => ({
    id: gun.id,
    cells: [gunName(gun), `×${gun.multiplier}`, bulletDamage(gun), gun.rate, gun.ammunition],
  })),
};

export const MOUNTING_TABLE: TableProps = {
  id: 'mounting-table',
  caption: 'Weights and sizes',
  columns: ['Gun', { figures: 'kg' }, 'Calibre, mm (in)', 'Size, cm (code)'],
  rows: GUNS.map((gun) => ({
    cells: [
      gunName(gun),
      gun.kg,
      gun.calibre ? `${gun.calibre[0]}\u00a0(${gun.calibre[1]})` : 'Not given',
      `${gun.size.join('×')}\u00a0(${gun.code})`,
    ],
  })),
};

export const OPTION_TABLE: TableProps = {
  id: 'gun-option-table',
  caption: 'Gun options',
  columns: ['Option', 'Fits', 'Effect', 'Weight'],
  rows: GUN_OPTIONS.map(({ id, name, vulcan, multiplier, rate, kg, heavierPercent }) => ({
    id: `option-${id.toLowerCase()}`,
    cells: [
      `${name} (+${id})`,
      vulcan ? 'VMG' : 'MG',
      [multiplier && `${signed(multiplier)} multiplier`, rate && `${rate} rounds a second`].filter(Boolean).join(', '),
      kg ? `+${kg} kg` : `+${heavierPercent}%`,
    ],
  })),
};

function effectOf({ id, recovery }: Fate): string {
  if (recovery) {
    return `In bed for ${recovery.bed} days less Stamina, then ${recovery.days} days at ${figure(recovery.penalty)}% on every skill.`;
  }
  if (id === 'minor') return `A penalty of ${figure(MINOR_PENALTY)}. The rest of this entry is lost.`;
  return id === 'dead' ? '–' : `Wakes ${MINUTES.unconscious} minutes after the blow, or sooner with first aid.`;
}

export const SURVIVAL_TABLE: TableProps = {
  id: 'survival-table',
  caption: 'The survival roll',
  columns: ['Result', 'Total', 'Effect'],
  rows: FATES.map((fate, at) => {
    const from = (FATES[at - 1]?.upTo ?? 0) + 1;
    const upward = Number.isFinite(fate.upTo) ? `${from}–${fate.upTo}` : `${from} or more`;
    return { id: `fate-${fate.id}`, cells: [fate.name, at === 0 ? `${fate.upTo} or less` : upward, effectOf(fate)] };
  }),
};
