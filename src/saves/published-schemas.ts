import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { ENVELOPE, type Kind, versionOf } from './envelope.ts';
import { BACKUP } from './file.ts';
import { KINDS } from './kinds.ts';

const recordOf = (kind: Kind<unknown>): v.GenericSchema<unknown, unknown> =>
  v.object({ ...ENVELOPE.entries, kind: v.literal(kind.id), version: v.literal(versionOf(kind)), data: kind.schema });

const publish = (title: string, schema: v.GenericSchema<unknown, unknown>): JsonSchema => ({
  title,
  ...toJsonSchema(schema),
});

/** The JSON Schema of each sort of file, by its name under /data/. */
export const publishedSchemas = (): Record<string, JsonSchema> => ({
  ...Object.fromEntries(KINDS.map((kind) => [kind.id, publish(`Lazarus ${kind.id}`, recordOf(kind))])),
  backup: publish('Lazarus library backup', BACKUP),
});
