import { useEffect, useState } from 'preact/hooks';

/** A value that catches up once the screen has been painted, for what need not delay the answer to a tap. */
export function useAfterPaint<T>(value: T): T {
  const [shown, setShown] = useState(value);
  useEffect(() => setShown(value), [value]);
  return shown;
}
