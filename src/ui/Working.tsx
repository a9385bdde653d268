import type { JSX } from 'preact';
import { type Term, telling, totalOf, writeValue } from '../dice/working.ts';
import { figure } from '../text/format.ts';
import { href } from './href.ts';
import { steady } from './steady.tsx';
import './results.css';

/** A sum with each term linked to its rule: "Target: 7 skill − 2 running = 5". */
export const Working = steady(
  ({ terms, label }: { readonly terms: readonly Term[]; readonly label?: string }): JSX.Element => (
    <p class="working">
      {label && `${label}: `}
      {telling(terms).map((term, at) => (
        <>
          <span>
            {writeValue(term.value, at)} <a href={href(term.rule)}>{term.label}</a>
          </span>{' '}
        </>
      ))}
      <b>= {figure(totalOf(terms))}</b>
    </p>
  ),
);
