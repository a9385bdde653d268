import { type Reading, refuse } from '../text/reading.ts';
import { type Envelope, isOtherGame, type Kind, type KindRef, restore } from './envelope.ts';

type Writer = (data: unknown) => string;

const schemas = import.meta.glob<Kind<unknown>>('./*-schema.ts', { eager: true, import: 'KIND' });
const summaries = import.meta.glob<Writer>('./*-summary.ts', { eager: true, import: 'summary' });
const markdowns = import.meta.glob<Writer>('./*-markdown.ts', { import: 'markdown' });

/** Every kind of Lazarus record. Only the library needs them all: a tool imports its own. */
export const KINDS: readonly Kind<unknown>[] = Object.values(schemas);

/** Another game checks its own records, when its page reads them. */
export const kindOf = (id: string): KindRef<unknown> | undefined =>
  isOtherGame(id) ? { id } : KINDS.find((kind) => kind.id === id);

export const writeSummary = (kind: string, data: unknown): string | undefined =>
  summaries[`./${kind}-summary.ts`]?.(data);

/** A kind's writer is fetched when it is wanted: an encounter's needs every rule of a fight, to replay its log. */
export const markdownOf = async ({ kind, data }: Pick<Envelope, 'kind' | 'data'>): Promise<string> =>
  (await markdowns[`./${kind}-markdown.ts`]?.())?.(data) ?? '';

/** Restores a record as whichever kind it says that it is. */
export function restoreAny(value: unknown): Reading<Envelope> {
  const claimed = (value as Partial<Envelope> | null)?.kind;
  const id = typeof claimed === 'string' ? claimed : '';
  const kind = kindOf(id);
  const reading = restore(value, kind ?? { id });
  return reading.ok && !kind ? refuse('Its “kind” is not one that this site knows.') : reading;
}

/** The name in a record, even a damaged one, or "". */
export function nameIn(record: unknown): string {
  const name = (record as Envelope<{ name?: unknown } | null> | null)?.data?.name;
  return typeof name === 'string' ? name : '';
}
