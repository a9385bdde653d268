import * as v from 'valibot';
import type { HouseRuleId } from '../rules/house-rules.ts';
import { accept, type Reading, refuse } from '../text/reading.ts';
import { type Envelope, FORMAT, NEWER, readJson } from './envelope.ts';
import { MOST_BYTES } from './limit.ts';

export const BACKUP = v.object({
  format: v.literal(FORMAT),
  kind: v.literal('backup'),
  version: v.literal(1),
  houseRules: v.optional(v.array(v.string())),
  records: v.array(v.unknown()),
});

/** What a file holds, not yet checked. */
export interface Contents {
  readonly records: readonly unknown[];
  readonly houseRules?: readonly string[];
}

/** What a decoder leaves of bytes that are not text. A record that truly holds one is written with an escape. */
const LOST_LETTER = '\uFFFD';
/** Room for what a backup holds besides its records. */
const HEADING_BYTES = 1000;

const escaped = (json: string): string => json.replaceAll(LOST_LETTER, '\\ufffd');

const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

/** One record as a file, laid out for reading unless that would take it past the limit. */
export function writeFile(record: Envelope): string {
  const laidOut = escaped(`${JSON.stringify(record, null, 2)}\n`);
  return bytesIn(laidOut) > MOST_BYTES ? escaped(JSON.stringify(record)) : laidOut;
}

/**
 * Stored texts as a backup, a record to a line. A text that is not JSON goes in as a string. A library too big for one
 * import comes as several files.
 */
export function writeBackup(texts: readonly string[], houseRules: readonly HouseRuleId[]): string[] {
  const files: string[][] = [[]];
  let size = HEADING_BYTES;
  for (const text of texts) {
    const line = escaped(readJson(text).ok ? text : JSON.stringify(text));
    const bytes = bytesIn(`${line},\r\n`);
    if (size + bytes > MOST_BYTES && size > HEADING_BYTES) {
      files.push([]);
      size = HEADING_BYTES;
    }
    files.at(-1)?.push(line);
    size += bytes;
  }
  const heading = `"format":"${FORMAT}","kind":"backup","version":1,"houseRules":${JSON.stringify(houseRules)}`;
  return files.map((lines) => `{${heading},"records":[\n${lines.join(',\n')}\n]}\n`);
}

export function readFile(text: string): Reading<Contents> {
  if (text.includes(LOST_LETTER)) return refuse('It is not UTF-8 text. If you edited it, save it again as UTF-8.');
  if (!text.trim()) return refuse('It is empty.');
  const json = readJson(text);
  if (!json.ok) return json;
  if (v.is(BACKUP, json.value)) return accept(json.value);
  if (!v.is(v.pick(BACKUP, ['format', 'kind']), json.value)) return accept({ records: [json.value] });
  const newer = v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), json.value);
  return refuse(newer ? NEWER : 'It is a backup, but its heading or its list of records is damaged.');
}

/** "Inés Varga" as "inés-varga.json". */
export function fileName(title: string, ending = 'json'): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [FORMAT];
  return `${[...words.join('-')].slice(0, 60).join('')}.${ending}`;
}
