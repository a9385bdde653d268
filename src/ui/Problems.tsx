import type { JSX } from 'preact';
import type { Problem } from '../text/problem.ts';
import { href } from './href.ts';

/** Everything that a draft gets wrong, each linked to its rule. */
export const Problems = ({ problems }: { readonly problems: readonly Problem[] }): JSX.Element => (
  <div class="problems" aria-live="polite">
    {problems.map(({ text, rule }) => (
      <p class="problem">
        {text} <a href={href(rule)}>See the rule</a>
      </p>
    ))}
  </div>
);
