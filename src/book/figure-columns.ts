import type { Column } from '../ui/Table.tsx';

/** Columns of figures under these headings. */
export const figureColumns = (...headings: (string | number)[]): Column[] =>
  headings.map((heading) => ({ figures: `${heading}` }));
