import type { Envelope } from '../../saves/envelope.ts';
import { nameIn, writeSummary } from '../../saves/kinds.ts';
import type { Place } from '../../state/catalogue.ts';
import { capitalise } from '../../text/format.ts';
import { plain } from '../../text/reading.ts';

/** What the rows of the library share. */
export interface Listing {
  /** The key of the one row that shows its controls. */
  readonly unfolded: string | undefined;
  readonly unfold: (key: string | undefined) => void;
  readonly remove: (place: Place, title: string) => void;
}

export const keyOf = ({ kind, id }: Place): string => `${kind}:${id}`;

function summarise({ kind, data }: Envelope): string {
  try {
    return writeSummary(kind, data) ?? capitalise(kind.replaceAll('-', ' ').replaceAll('/', ' · '));
  } catch {
    // One odd record must not take the whole list down with it.
    return '';
  }
}

/** Works something out once for each record. A record that changes is a new object. */
function remembered(work: (record: Envelope) => string): typeof work {
  const known = new WeakMap<Envelope, string>();
  return (record) => {
    const result = known.get(record) ?? work(record);
    known.set(record, result);
    return result;
  };
}

const unaccented = (text: string): string => plain(text).normalize('NFD').replace(/\p{M}/gu, '');

/** The line under a record's name. */
export const summaryOf = remembered(summarise);

const textOf = remembered((record) => unaccented(`${nameIn(record)} ${summaryOf(record)}`));

/** Tests whether a record's name and summary hold every word of the filter. */
export function matcher(filter: string): (record: Envelope) => boolean {
  const words = unaccented(filter).split(/\s+/).filter(Boolean);
  return (record) => words.every((word) => textOf(record).includes(word));
}
