import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../fixtures/v1/', import.meta.url);

export const FROZEN_KINDS = readdirSync(FOLDER).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);

export const fixtureText = (file) => readFileSync(new URL(file, FOLDER), 'utf8');

/** The frozen record of a kind, with some of its data changed. */
export function fixture(kind, changes = {}, id = `fixture-${kind}`) {
  const record = JSON.parse(fixtureText(`${kind}.json`));
  return { ...record, id, data: { ...record.data, ...changes } };
}

export const keyOf = ({ kind, id }) => `lazarus:record:${kind}:${id}`;

export const backupOf = (records, houseRules = []) =>
  JSON.stringify({ format: 'lazarus', kind: 'backup', version: 1, houseRules, records });
