import * as v from 'valibot';

/** A whole number within a field's bounds. */
export const whole = ({ min, max }: { readonly min: number; readonly max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
