import { type Envelope, newId } from '../saves/envelope.ts';
import { readFile } from '../saves/file.ts';
import { kindOf, nameIn, restoreAny } from '../saves/kinds.ts';
import { accept, type Reading } from '../text/reading.ts';
import { activeKey, askToPersist, recordKey, recordsOf } from './library.ts';
import { refresh, store, storedText } from './storage.ts';

export interface Imported {
  readonly added: readonly Envelope[];
  /** The library's own copies of records that it already held. */
  readonly held: readonly Envelope[];
  readonly refused: readonly { readonly name: string; readonly problem: string }[];
  /** Those of a backup. An import never switches them. */
  readonly houseRules: readonly string[];
}

const inOrder = (_: string, value: unknown): unknown =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same for two copies of a record, even if an editor has sorted the fields of one. */
const contentOf = ({ kind, data }: Envelope): string => kind + JSON.stringify(data, inOrder);

/** Adds checked records beside what the library holds. Each keeps its id, which others may refer to, unless it is taken. */
export function fileRecords(records: readonly Envelope[]): Envelope[] {
  refresh();
  const texts: Record<string, string> = {};
  const filed = records.map((record) => {
    const key = recordKey(record.kind, record.id);
    const own = key in texts || storedText(key) !== null ? { ...record, id: newId() } : record;
    texts[recordKey(own.kind, own.id)] = JSON.stringify(own);
    return own;
  });
  // Where a kind has no active record, or it has been deleted, the latest becomes the active one.
  for (const { kind, id } of filed.toSorted((a, b) => a.saved - b.saved)) {
    if (storedText(recordKey(kind, storedText(activeKey(kind)) ?? '')) === null) texts[activeKey(kind)] = id;
  }
  if (filed.length > 0) {
    askToPersist();
    store(texts);
  }
  return filed;
}

function heldByContent(kinds: ReadonlySet<string>): Map<string, Envelope> {
  const held = [...kinds].flatMap((kind) => recordsOf(kindOf(kind) ?? { id: kind }));
  return new Map(held.map((record) => [contentOf(record), record]));
}

/** Adds a file's records to the library, each under its own kind. It changes nothing that is there. */
export function importText(text: string): Reading<Imported> {
  const file = readFile(text);
  if (!file.ok) return file;
  const { records, houseRules = [] } = file.value;
  const readings = records.map((record) => restoreAny(record));
  const good = readings.flatMap((reading) => (reading.ok ? reading.value : []));
  const refused = readings.flatMap((reading, at) =>
    reading.ok ? [] : { name: nameIn(records[at]), problem: reading.problem },
  );

  refresh();
  const library = heldByContent(new Set(good.map(({ kind }) => kind)));
  // Twins under different ids are two records, so only a record whose id is taken can be one that is already here.
  const twins = good.map((record) =>
    storedText(recordKey(record.kind, record.id)) === null ? undefined : library.get(contentOf(record)),
  );
  const added = fileRecords(good.filter((_, at) => !twins[at]));
  return accept({ added, held: twins.filter((twin) => twin !== undefined), refused, houseRules });
}
