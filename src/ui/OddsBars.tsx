import type { JSX } from 'preact';
import { percent } from '../text/format.ts';
import { steady } from './steady.tsx';
import './results.css';

export interface OddsRow {
  readonly label: string;
  /** From 0 to 1. */
  readonly chance: number;
  /** The name of its `<output>`. */
  readonly name?: string;
}

export const OddsBar = ({ chance }: { readonly chance: number }): JSX.Element => (
  <svg class="bar" aria-hidden="true">
    <rect width={percent(chance)} height="100%" />
  </svg>
);

/** Chances as labelled bars, for showing before a roll. */
export const OddsBars = steady(
  ({ rows }: { readonly rows: readonly OddsRow[] }): JSX.Element => (
    <div class="odds">
      {rows.map(({ label, chance, name }) => (
        <label>
          <span>{label}</span> <OddsBar chance={chance} /> <output name={name}>{percent(chance)}</output>
        </label>
      ))}
    </div>
  ),
);
