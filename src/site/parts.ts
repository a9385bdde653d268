/** The parts of the book, in reading order. */
export const PARTS = {
  start: 'Start here',
  setting: 'Setting',
  characters: 'Characters',
  core: 'Core rules',
  conflict: 'Conflict',
  machines: 'Machines',
  reference: 'Reference',
  tools: 'Tools',
  'other-games': 'Other games',
} as const;

export type PartId = keyof typeof PARTS;

export const PART_IDS = Object.keys(PARTS) as PartId[];
