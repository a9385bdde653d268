import { GLOSSARY } from '../../rules/glossary/glossary.ts';
import { RANKS } from '../../rules/setting/navy.ts';
import { MACHINE_DATA } from './machine-data.ts';
import { PEOPLE_DATA } from './people-data.ts';
import { PRINTED_TABLES } from './printed-tables.ts';

/** The file at /data/lazarus.json, as docs/data.md describes it. Removing or changing a field raises `version`. */
export const LAZARUS_DATA = {
  format: 'lazarus-data',
  version: 1,
  credit: 'Lazarus is a game by Jonathan Hicks. This is an unofficial restatement, and grants no rights over the game.',
  ...PEOPLE_DATA,
  ...MACHINE_DATA,
  navyRanks: RANKS.map(({ id, name, commands }) => ({ id, name, commands })),
  glossary: GLOSSARY.map(({ id, term, forms, definition, rule }) => ({ id, term, forms, definition, rule })),
  printedTables: PRINTED_TABLES,
};
