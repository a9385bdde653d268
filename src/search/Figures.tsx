import type { JSX } from 'preact';

const LONGEST_FIGURE = 22;

/** Figures under their headings. Any that run to a sentence take a line of their own. */
export const Figures = ({ figures }: { readonly figures: Readonly<Record<string, string>> }): JSX.Element => (
  <dl>
    {Object.entries(figures).map(([heading, value]) => (
      <div class={value.length > LONGEST_FIGURE ? 'words' : undefined}>
        <dt>{heading} </dt>
        <dd>{value} </dd>
      </div>
    ))}
  </dl>
);
