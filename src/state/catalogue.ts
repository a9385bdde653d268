import { type Envelope, NEWER, newId, readJson } from '../saves/envelope.ts';
import { kindOf, nameIn } from '../saves/kinds.ts';
import { type Reading, refuse } from '../text/reading.ts';
import { findRecord, readRecord, recordKey, writeRecord } from './library.ts';
import { RECORDS, refresh, store, storedKeys, storedText } from './storage.ts';

/** As long as the records' own prefix, so that deleting needs no room in a full store. */
const BIN = 'lazarus:binned:';

/** The place of a record, readable or not. */
export interface Place {
  readonly kind: string;
  readonly id: string;
}

export interface Entry extends Place {
  readonly reading: Reading<Envelope>;
}

const binKey = (kind: string, id: string): string => `${BIN}${kind}:${id}`;

const placesUnder = (prefix: string): Place[] =>
  storedKeys(prefix).map((key) => {
    const [kind = '', ...id] = key.slice(prefix.length).split(':');
    return { kind, id: id.join(':') };
  });

export function readEntry({ kind, id }: Place): Reading<Envelope> | undefined {
  const known = kindOf(kind);
  return known ? readRecord(known, id) : refuse(NEWER);
}

/** Everything in the library, of every kind. */
export const entries = (): Entry[] =>
  placesUnder(RECORDS).flatMap((place) => {
    const reading = readEntry(place);
    return reading ? { ...place, reading } : [];
  });

export const textAt = ({ kind, id }: Place): string => storedText(recordKey(kind, id)) ?? '';

/** The name in a stored text, even if its record cannot be read. */
export function nameInText(text: string): string {
  const json = readJson(text);
  return json.ok ? nameIn(json.value) : '';
}

/** It leaves the time alone, so the record keeps its place in the list while the reader types. */
export function rename({ kind, id }: Place, name: string): void {
  refresh([recordKey(kind, id)]);
  const record = findRecord(kindOf(kind) ?? { id: kind }, id);
  if (record) writeRecord({ ...record, data: { ...(record.data as object), name } });
}

export function duplicate(record: Envelope): Envelope {
  const name = nameIn(record);
  const data = name ? { ...(record.data as object), name: `${name} (copy)` } : record.data;
  return writeRecord({ ...record, id: newId(), saved: Date.now(), data });
}

/** Moves a text without reading it, and never on top of another. */
function move({ kind, id }: Place, from: typeof binKey, to: typeof binKey): Place {
  refresh([from(kind, id), to(kind, id)]);
  const text = storedText(from(kind, id));
  const free = storedText(to(kind, id)) === null ? id : newId();
  if (text !== null) store({ [from(kind, id)]: null, [to(kind, free)]: text });
  return { kind, id: free };
}

/** Deletes a record, and gives its place in the bin. */
export const bin = (place: Place): Place => move(place, recordKey, binKey);

export const unbin = (place: Place): Place => move(place, binKey, recordKey);

export const binned = (): Place[] => placesUnder(BIN);

export const binnedText = ({ kind, id }: Place): string => storedText(binKey(kind, id)) ?? '';

export function erase(places: readonly Place[]): void {
  store(Object.fromEntries(places.map(({ kind, id }) => [binKey(kind, id), null])));
}
