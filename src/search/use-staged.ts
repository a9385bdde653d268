import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** As many results as show above a phone's keyboard. */
const AT_ONCE = 2;

/** Rows of which only the first change with a keystroke. The rest stand for that frame, and change once it is painted. */
export function useStaged(rows: readonly VNode[], asked: string): readonly VNode[] {
  const [painted, setPainted] = useState(asked);
  useEffect(() => setPainted(asked), [asked]);
  const shown = useRef(rows);
  const first = rows.slice(0, AT_ONCE);
  const standing = shown.current.slice(AT_ONCE, rows.length).filter(({ key }) => first.every((row) => row.key !== key));
  shown.current = painted === asked ? rows : [...first, ...standing];
  return shown.current;
}
