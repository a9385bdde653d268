import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { AnswerBody } from './AnswerBody.tsx';
import type { AnswerIndex, TextTable } from './answer-index.ts';
import { type Calculation, calculationFor } from './live/calculators.ts';
import { Marked } from './Marked.tsx';
import { Notice } from './Notice.tsx';
import { patternOf, readQuery } from './query.ts';
import { type Listing, Result } from './Result.tsx';
import { type Match, rank } from './rank.ts';
import { usePassages, useShelf } from './use-shelf.ts';

interface Props {
  readonly index: AnswerIndex;
  readonly start: string;
  readonly onQuery?: (query: string) => void;
  /** Given in the dialog, which closes as a result is followed. */
  readonly onClose?: () => void;
}

interface Found extends Listing {
  readonly key: string;
  readonly game?: string;
  readonly body: ComponentChildren;
}

const Calculated = ({ Answer, input }: Calculation): JSX.Element => (
  <div class="live tall">
    <Answer input={input} />
  </div>
);

/** The best answer shows its tables. So does a table that was found by name, unless it is on show already. */
function tablesShown(matches: readonly Match[]): (readonly TextTable[])[] {
  const [first = [], ...rest] = matches.map(({ entry }, at) =>
    at === 0 || (at < 3 && entry.kind === 'table') ? entry.tables : [],
  );
  return [first, ...rest.map((tables) => tables.filter((table) => !first.includes(table)))];
}

/** The field and its results, as a combobox with a grid for its popup. */
export function Search({ index, start, onQuery, onClose }: Props): JSX.Element {
  const [query, setQuery] = useState(start);
  const [all, setAll] = useState(false);
  const [active, setActive] = useState(-1);
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const shelf = useShelf(index, all);
  const { book, games } = shelf;

  const calculation = calculationFor(query, games);
  const words = calculation?.words ?? query;
  const terms = useMemo(() => readQuery(words, book), [words, book]);
  const matches = useMemo(() => rank(words, terms, book), [terms]);
  const passages = usePassages(terms, shelf);
  const marks = patternOf(terms);
  const tables = tablesShown(matches);

  const answers: Found[] = matches
    .map((match, at) => ({
      ...match.entry,
      key: `${match.entry.address} ${match.entry.title}`,
      body: <AnswerBody match={match} marks={marks} tables={tables[at] ?? []} />,
    }))
    .filter(({ kind }, at) => kind !== 'table' || tables[at]?.length || at >= 3);
  const prose: Found[] = (passages ?? [])
    .filter(({ address }) => !answers.some((answer) => answer.address === address))
    .map((passage) => ({
      ...passage,
      key: passage.address,
      body: (
        <p class="excerpt">
          <Marked text={passage.excerpt} marks={marks} />
        </p>
      ),
    }));
  const worked: Found[] = calculation
    ? [{ ...calculation, key: `${calculation.trail}`, body: <Calculated {...calculation} /> }]
    : [];
  const found = [...worked, ...answers, ...prose];

  const ask = (asked: string): void => {
    setQuery(asked);
    setActive(-1);
    onQuery?.(asked);
    list.current?.scrollTo(0, 0);
    field.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) setActive((at) => (Math.max(at, step < 0 ? 0 : -1) + step + found.length) % (found.length || 1));
    else if (event.key === 'Enter')
      list.current?.querySelectorAll<HTMLElement>('[role=gridcell] > a')[Math.max(active, 0)]?.click();
    else if (event.key === 'Escape' && onClose) onClose();
    else return;
    event.preventDefault();
  };
  useLayoutEffect(() => document.getElementById(`result-${active}`)?.scrollIntoView({ block: 'nearest' }), [active]);

  return (
    <>
      <div class="query">
        <input
          ref={field}
          type="search"
          role="combobox"
          aria-label="Search the book"
          aria-haspopup="grid"
          aria-autocomplete="list"
          aria-controls="results"
          aria-expanded={found.length > 0}
          aria-activedescendant={found[active] && `result-${active}`}
          placeholder={`Search ${all ? 'all games' : index.name}`}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={query}
          onInput={({ currentTarget }) => ask(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        {onClose && (
          <button type="button" onClick={onClose}>
            Close
          </button>
        )}
      </div>
      <div class="found" ref={list}>
        <Notice query={query} terms={terms} shelf={shelf} count={found.length} settled={Boolean(passages)} ask={ask} />
        {/* biome-ignore lint/a11y/useSemanticElements lint/a11y/useKeyWithClickEvents: this only hears its links being followed */}
        <div
          id="results"
          role="grid"
          aria-label="Results"
          hidden={found.length === 0}
          onClick={({ target, ctrlKey, metaKey }) =>
            (target as Element).closest('a') && !ctrlKey && !metaKey && onClose?.()
          }
        >
          {found.map(({ key, title, address, trail, game = '', body }, at) => (
            <Result
              key={key}
              id={`result-${at}`}
              title={title}
              address={address}
              trail={all ? [...new Set([games.get(game) ?? [], trail].flat())] : trail}
              active={at === active}
              marks={marks}
            >
              {body}
            </Result>
          ))}
        </div>
      </div>
      <footer>
        <label>
          <input type="checkbox" checked={all} onChange={({ currentTarget }) => setAll(currentTarget.checked)} />
          Search all games
        </label>
        <span aria-hidden="true">↑ ↓ to choose · Enter to open</span>
      </footer>
    </>
  );
}
