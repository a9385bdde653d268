import type { Envelope } from '../../saves/envelope.ts';
import { writersOf } from '../../saves/kinds.ts';
import type { Place } from '../../state/catalogue.ts';
import { capitalise } from '../../text/format.ts';

/** What the rows of the library share. */
export interface Listing {
  /** The key of the one row that shows its controls. */
  readonly unfolded: string | undefined;
  readonly unfold: (key: string | undefined) => void;
  readonly remove: (place: Place, title: string) => void;
}

export const keyOf = ({ kind, id }: Place): string => `${kind}:${id}`;

const summaries = new WeakMap<Envelope, string>();

function summarise({ kind, data }: Envelope): string {
  try {
    return writersOf(kind)?.summary(data) ?? capitalise(kind.replaceAll('-', ' ').replaceAll('/', ' · '));
  } catch {
    // One odd record must not take the whole list down with it.
    return '';
  }
}

/** The line under a record's name. */
export function summaryOf(record: Envelope): string {
  const summary = summaries.get(record) ?? summarise(record);
  summaries.set(record, summary);
  return summary;
}
