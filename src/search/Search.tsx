import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnswerIndex } from './answer-index.ts';
import { Notice } from './Notice.tsx';
import { Result } from './Result.tsx';
import { useResults } from './use-results.tsx';
import { useShelf } from './use-shelf.ts';
import { useStaged } from './use-staged.ts';
import { useSteady } from './use-steady.ts';

interface Props {
  readonly index: AnswerIndex;
  readonly start: string;
  readonly onQuery?: (query: string) => void;
  /** Given in the dialog, which closes as a result is followed. */
  readonly onClose?: () => void;
}

/** The field and its results, as a combobox with a grid for its popup. */
export function Search({ index, start, onQuery, onClose }: Props): JSX.Element {
  const [query, setQuery] = useState(start);
  const [all, setAll] = useState(false);
  const [active, setActive] = useState(-1);
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const inDialog = Boolean(onClose);
  const shelf = useShelf(index, all, inDialog || query !== '');
  const { terms, marks, found: latest, settled } = useResults(query, shelf);
  const [found, hold] = useSteady(latest, `${shelf.games.size} ${query}`);
  const rows = useStaged(
    found.map(({ key, title, address, trail, game = '', body }, at) => (
      <Result
        key={key}
        id={`result-${at}`}
        title={title}
        address={address}
        trail={all ? [...new Set([shelf.games.get(game) ?? [], trail].flat())] : trail}
        active={at === active}
        marks={marks}
      >
        {body}
      </Result>
    )),
    query,
  );

  const ask = (asked: string): void => {
    setQuery(asked);
    setActive(-1);
    onQuery?.(asked);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) hold();
    if (step) setActive((at) => (Math.max(at, step < 0 ? 0 : -1) + step + found.length) % (found.length || 1));
    else if (event.key === 'Enter')
      list.current?.querySelectorAll<HTMLElement>('[role=gridcell] > a')[Math.max(active, 0)]?.click();
    else if (event.key === 'Escape' && onClose) onClose();
    else return;
    event.preventDefault();
  };
  useEffect(() => list.current?.scrollTo(0, 0), [query]);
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
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: this only hears its links being followed */}
      <div
        class="found"
        ref={list}
        onClick={({ target, ctrlKey, metaKey }) =>
          (target as Element).closest('a') && !ctrlKey && !metaKey && onClose?.()
        }
      >
        <Notice
          query={query}
          terms={terms}
          shelf={shelf}
          count={found.length}
          settled={settled}
          ask={(offer) => {
            ask(offer);
            field.current?.focus();
          }}
        />
        {/* biome-ignore lint/a11y/useSemanticElements: a table could not be a combobox's popup */}
        <div
          id="results"
          role="grid"
          aria-label="Results"
          hidden={found.length === 0}
          onPointerDown={hold}
          onPointerMove={hold}
        >
          {rows}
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
