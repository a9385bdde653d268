import * as v from 'valibot';
import { accept, type Reading, refuse } from '../text/reading.ts';

/** One sort of saved thing. A `name` in its data is its name in the library. */
export interface Kind<T> {
  /** "character", say. Another game's kind is "<game>/<page>", after the page that holds its widget. */
  readonly id: string;
  /** It only checks: the data is kept as it came, so a default or a transform here would have no effect. */
  readonly schema: v.GenericSchema<T, unknown>;
  /** The first turns the data of version 1 into version 2, and so on. */
  readonly migrations?: readonly ((data: never) => unknown)[];
}

/** A kind, or its id alone where its schema is not to hand. Then only the envelope is checked. */
export type KindRef<T> = Partial<Kind<T>> & Pick<Kind<T>, 'id'>;

/** A record as it is stored, exported and linked. */
export interface Envelope<T = unknown> {
  readonly format: typeof FORMAT;
  readonly kind: string;
  readonly version: number;
  readonly id: string;
  /** When it last changed, in milliseconds since 1970. */
  readonly saved: number;
  readonly data: T;
}

export const FORMAT = 'lazarus';

export const NEWER = 'It was saved by a newer version of this site.';

export const ENVELOPE = v.object({
  format: v.literal(FORMAT),
  kind: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9/-]{0,79}$/)),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  saved: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  data: v.object({}),
});

const MOST_DEPTH = 50;

export const isOtherGame = (kind: string): boolean => kind.includes('/');

export const versionOf = (kind: KindRef<unknown>): number => (kind.migrations?.length ?? 0) + 1;

/** Not `crypto.randomUUID`, which plain HTTP lacks. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

/** Unknown fields escape the schema, and enough nesting in one would overflow the stack on the way back out. */
const deeperThan = (depth: number, value: unknown): boolean =>
  value instanceof Object && (depth === 0 || Object.values(value).some((part) => deeperThan(depth - 1, part)));

const brief = (text: string | null): string => (text ?? '').replace(/^(.{60}).+/s, '$1…');

function faultIn(schema: v.GenericSchema<unknown, unknown>, value: unknown): string | undefined {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const field = brief(v.getDotPath(issue));
  if (!field || field === 'format') return 'It is not a Lazarus record.';
  if (issue.input === undefined) return `Its “${field}” is missing.`;
  const wanted = issue.expected && issue.type !== 'regex' ? ` (expected ${brief(issue.expected)})` : '';
  return `Its “${field}” cannot be ${brief(issue.received)}${wanted}.`;
}

/**
 * The one way in, from storage, a file or a link. It checks the record and brings it up to the present version. Fields
 * that it does not know stay where they are.
 */
export function restore<T>(value: unknown, kind: KindRef<T>): Reading<Envelope<T>> {
  const torn = faultIn(ENVELOPE, value);
  if (torn) return refuse(torn);
  const envelope = value as Envelope<T>;
  if (envelope.kind !== kind.id) return refuse(`Its “kind” is not “${kind.id}”.`);
  if (deeperThan(MOST_DEPTH, value)) return refuse(`Its fields are nested more than ${MOST_DEPTH} deep.`);
  if (!kind.schema) return accept(envelope);

  const version = versionOf(kind);
  if (envelope.version > version) return refuse(NEWER);
  let data: unknown = envelope.data;
  try {
    for (const migrate of kind.migrations?.slice(envelope.version - 1) ?? []) data = migrate(data as never);
  } catch {
    return refuse(`It does not follow version ${envelope.version} of the format.`);
  }
  const fault = faultIn(kind.schema, data);
  return fault ? refuse(fault) : accept({ ...envelope, version, data: data as T });
}

export function readJson(text: string): Reading<unknown> {
  try {
    return accept(JSON.parse(text));
  } catch (error) {
    const [place] = /line \d+ column \d+/.exec(String(error)) ?? [];
    return refuse(`It is not JSON, or it has been cut short.${place ? ` The fault is at ${place}.` : ''}`);
  }
}
