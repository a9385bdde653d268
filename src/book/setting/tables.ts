import { CRUISE_KPH, hoursToCover, SIGNAL_KPH } from '../../rules/setting/journey.ts';
import { SHIP_LICENCE } from '../../rules/setting/ownership.ts';
import { collapseHours, crossingHours, PROXIMA_LIGHT_YEARS, unanchoredDays } from '../../rules/setting/wormholes.ts';
import { writeHours } from '../../text/duration.ts';
import { figure } from '../../text/format.ts';
import type { TableProps } from '../../ui/Table.tsx';

export const WORMHOLE_TABLE: TableProps = {
  id: 'wormhole-times',
  caption: 'Wormhole times',
  columns: [
    'Light years',
    { figures: 'Hours to cross' },
    { figures: 'Days open, when new' },
    { figures: 'Hours to collapse' },
  ],
  rows: [1, PROXIMA_LIGHT_YEARS, 6, 10, 20].map((lightYears) => ({
    cells: [lightYears, crossingHours(lightYears), unanchoredDays(lightYears), collapseHours(lightYears)].map(figure),
  })),
};

/** Real distances in millions of kilometres, rounded. They are astronomy's figures, not the game's. */
const YARDSTICKS = [
  ['Earth to Moon', 0.38],
  ['Sun to Earth', 150],
  ['Sun to Jupiter', 780],
  ['Sun to Pluto', 5900],
] as const;

export const YARDSTICK_TABLE: TableProps = {
  id: 'travel-times',
  caption: 'Travel times in the Solar System',
  columns: ['Trip (million km)', { figures: 'Cruising' }, { figures: 'Signal' }],
  rows: YARDSTICKS.map(([name, distance]) => ({
    cells: [
      `${name} (${figure(distance)})`,
      ...[CRUISE_KPH, SIGNAL_KPH].map((kph) => writeHours(hoursToCover(distance, kph))),
    ],
  })),
};

export const LICENCE_TABLE: TableProps = {
  id: 'starship-licence-fees',
  caption: 'Starship licence fees',
  columns: ['For', { figures: 'Credits' }],
  rows: [
    { id: 'licence-course', cells: ['Training course and licence', `up to ${figure(SHIP_LICENCE.courseFee)}`] },
    { id: 'licence-exam', cells: ['Final exam', figure(SHIP_LICENCE.examFee)] },
    { id: 'licence-screening', cells: ['Yearly screening and reissue', figure(SHIP_LICENCE.screeningFee)] },
  ],
};
