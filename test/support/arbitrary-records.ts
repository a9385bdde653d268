import * as fc from 'fast-check';
import { KINDS } from '../../src/saves/kinds.ts';
import { publishedSchemas } from '../../src/saves/published-schemas.ts';

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom('', '\ud83d', '\ufffd', '\ufeff', '\r\n', '<b>"\\', 'constructor', '__proto__'),
);

/** Values that a JSON Schema allows, each object perhaps with a field that the schema does not know. */
function allowedBy(schema) {
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map(allowedBy));
  const { type, minimum = -1e6, maximum = 1e6, minItems = 0, maxItems = 3, properties, items } = schema;
  if (type === 'string') return schema.pattern ? fc.stringMatching(new RegExp(schema.pattern)) : text;
  if (type === 'integer' || type === 'number') return fc.integer({ min: Math.ceil(minimum), max: Math.floor(maximum) });
  if (type === 'boolean') return fc.boolean();
  if (type === 'null') return fc.constant(null);
  if (type === 'array' && Array.isArray(items)) return fc.tuple(...items.map(allowedBy));
  if (type === 'array')
    return fc.array(allowedBy(items), { minLength: minItems, maxLength: Math.max(minItems, Math.min(3, maxItems)) });
  if (type !== 'object') return text;
  if (!properties) {
    const keys = schema.propertyNames?.enum ? allowedBy(schema.propertyNames) : fc.stringMatching(/^[a-z-]{1,8}$/);
    return fc.dictionary(keys, allowedBy(schema.additionalProperties), { maxKeys: 3, noNullPrototype: true });
  }
  const fields = Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, allowedBy(field)]));
  return fc.record({ ...fields, fromTheFuture: text }, { requiredKeys: schema.required ?? [], noNullPrototype: true });
}

/** Any record of any kind, drawn from the published schemas. */
export const anyRecord = fc.oneof(...KINDS.map(({ id }) => allowedBy(publishedSchemas()[id])));

/** A text with a run of its characters cut out, and perhaps something else put in. */
export const mangled = (whole) =>
  fc
    .tuple(
      fc.nat(whole.length - 1),
      fc.integer({ min: 1, max: 30 }),
      fc.oneof(fc.constant(''), text, fc.json({ maxDepth: 1 })),
    )
    .map(([at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut));

const pathsIn = (value) =>
  value instanceof Object
    ? Object.entries(value).flatMap(([key, part]) => [[key], ...pathsIn(part).map((path) => [key, ...path])])
    : [];

/** A record with one field, at any depth, removed or given any other value. */
export const misfilled = (record) =>
  fc
    .tuple(fc.constantFrom(...pathsIn(record)), fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined }))
    .map(([path, put]) => {
      const copy = structuredClone(record);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = put;
      return JSON.stringify(copy);
    });
