export const STATS = [
  { id: 'ag', short: 'AG', name: 'Agility' },
  { id: 'in', short: 'IN', name: 'Intelligence' },
  { id: 'pe', short: 'PE', name: 'Personality' },
  { id: 'st', short: 'ST', name: 'Strength' },
] as const;

export type Stat = (typeof STATS)[number];
export type StatId = Stat['id'];
export type Stats = Readonly<Record<StatId, number>>;

/** What a new character shares among the stats, all of which must be spent. */
export const STAT_POINTS = 21;

/** The limits bind a new character only. */
export const STAT_LEVELS = { lowest: 3, average: 5, highest: 7 } as const;

export const statById = (id: StatId): Stat => STATS.find((stat) => stat.id === id) as Stat;

/** Negative when too many are spent. */
export const statPointsLeft = (stats: Stats): number => STATS.reduce((left, { id }) => left - stats[id], STAT_POINTS);
