import type { JSX } from 'preact';

/** Text with the matches of a pattern marked. The pattern has one group, around the whole of it. */
export const Marked = ({ text, marks }: { readonly text: string; readonly marks: RegExp }): JSX.Element => (
  <>{text.split(marks).map((part, at) => (at % 2 ? <mark>{part}</mark> : part))}</>
);
