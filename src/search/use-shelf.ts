import { useEffect, useMemo, useState } from 'preact/hooks';
import type { AnswerIndex, AnswerText } from './answer-index.ts';
import { type Book, bookOf, type Volume } from './book.ts';
import { fetchAnswers, fetchOnce, folderOf } from './files.ts';
import { findPassages, type Passage } from './prose.ts';
import type { QueryTerm } from './term.ts';

/** Pagefind waits for a pause in the typing, and so also for the answers to be painted. */
const PAUSE_MS = 200;

export interface Shelf {
  readonly book: Book;
  /** The games in the book, the one being read first, each with its name. */
  readonly games: ReadonlyMap<string, string>;
  readonly state: 'loading' | 'ready' | 'failed';
}

/** Lets the field and the first answers be painted before the larger file is fetched and parsed. */
const idle = (): Promise<void> => new Promise((done) => setTimeout(done, 80));

async function wholeVolume(game: string): Promise<Volume> {
  const [index, text] = await Promise.all([fetchAnswers(game), fetchOnce<AnswerText>(`${folderOf(game)}text.json`)]);
  return { index, text };
}

/** What there is to search. It starts with one game's names and tables, and their text follows once it is `needed`. */
export function useShelf(index: AnswerIndex, all: boolean, needed: boolean): Shelf {
  const [held, setHeld] = useState<{ volumes: readonly Volume[]; all?: boolean; failed?: boolean }>({
    volumes: [{ index }],
  });
  useEffect(() => {
    if (!needed || held.all === all) return;
    let wanted = true;
    const games = new Set([index.game, ...(all ? index.games : [])]);
    void idle()
      .then(() => Promise.allSettled([...games].map(wholeVolume)))
      .then((results) => {
        const volumes = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
        if (wanted)
          setHeld({ volumes: volumes.length > 0 ? volumes : [{ index }], all, failed: volumes.length < games.size });
      });
    return () => {
      wanted = false;
    };
  }, [all, needed]);
  const { volumes, failed } = held;
  const book = useMemo(() => bookOf(volumes), [volumes]);
  const games = new Map(volumes.map(({ index }) => [index.game, index.name]));
  return { book, games, state: held.all !== all ? 'loading' : failed ? 'failed' : 'ready' };
}

/** Pagefind's passages for these terms, or nothing while they are on their way. */
export function usePassages(terms: readonly QueryTerm[], { games, state }: Shelf): readonly Passage[] | undefined {
  const [found, setFound] = useState<{ terms: readonly QueryTerm[]; passages: readonly Passage[] }>();
  useEffect(() => {
    if (terms.length === 0 || state === 'loading') return;
    let wanted = true;
    const pause = setTimeout(async () => {
      // If Pagefind cannot be had, the answers stand alone.
      const passages = await findPassages(terms, [...games.keys()]).catch(() => []);
      if (wanted) setFound({ terms, passages });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(pause);
    };
  }, [terms, state]);
  return found?.terms === terms ? found.passages : terms.length === 0 ? [] : undefined;
}
