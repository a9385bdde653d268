/** The space agencies that merged into ISECA. Each has a deciding seat on its Advisory Council. */
export const FOUNDING_AGENCIES = 5;
export const EARTH_POWERS = 5;
/** Those that the book names. There are others. */
export const DEPARTMENTS = ['Navy', 'Military', 'Trade', 'Industry'] as const;

export const GUNBOAT_TROOPERS = 20;

/** From the top down. */
export const RANKS = [
  { id: 'president', name: 'President', commands: 'Every fleet' },
  { id: 'fleet-admiral', name: 'Fleet Admiral', commands: 'One fleet' },
  { id: 'system-admiral', name: 'System Admiral', commands: 'Movements in one system' },
  { id: 'planetary-commodore', name: 'Planetary Commodore', commands: 'The ships round one world' },
  { id: 'captain', name: 'Captain', commands: 'One starship' },
  { id: 'executive-officer', name: 'Executive Officer', commands: 'The ship, under its captain' },
  { id: 'lieutenant-commander', name: 'Lieutenant Commander', commands: 'One department' },
  { id: 'lieutenant', name: 'Lieutenant', commands: 'Staff within a department' },
] as const;

export type RankId = (typeof RANKS)[number]['id'];
