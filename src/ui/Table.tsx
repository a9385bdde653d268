import type { ComponentChildren, JSX } from 'preact';

/** A heading, or a heading over figures, which are set to the right. */
export type Column = string | { readonly figures: string };

export interface Row {
  /** An anchor, for a row that search or a link can land on. */
  readonly id?: string;
  /** Marks the row that a roll or a choice picked. */
  readonly lit?: boolean;
  /** The first cell names the row. */
  readonly cells: readonly ComponentChildren[];
}

export interface TableProps {
  readonly caption: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly id?: string;
}

/** From this many rows, a table that stands in the text sorts and filters. */
const LONG_ROWS = 8;

/** Every table of the site, static or in a widget. Each cell ends in a space, or Pagefind would fuse its words. */
export function Table({ caption, columns, rows, id }: TableProps): JSX.Element {
  const align = (at: number): string | undefined => (typeof columns[at] === 'object' ? 'num' : undefined);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a scrolling frame needs a name, and a fieldset is for controls
    <div
      class={rows.length < LONG_ROWS ? 'scroll' : 'scroll long'}
      role="group"
      aria-label={caption}
      tabIndex={0}
      id={id}
    >
      <table>
        <caption>{caption} </caption>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th class={align(at)}>{typeof column === 'object' ? column.figures : column} </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, lit, cells: [name, ...cells] }) => (
            <tr id={id} class={lit ? 'lit' : undefined} aria-current={lit || undefined}>
              <th scope="row">{name} </th>
              {cells.map((cell, at) => (
                <td class={align(at + 1)}>{cell} </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
