import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { AnswerBody } from './AnswerBody.tsx';
import { calculationFor } from './live/calculators.ts';
import { Marked } from './Marked.tsx';
import { readQuery } from './query.ts';
import type { Listing } from './Result.tsx';
import { rank } from './rank.ts';
import { patternOf, type QueryTerm } from './term.ts';
import { type Shelf, usePassages } from './use-shelf.ts';

interface Found extends Listing {
  /** The same from one key to the next, so that a roll's result stays up. */
  readonly key: string;
  readonly game?: string;
  readonly body: ComponentChildren;
}

interface Results {
  readonly terms: readonly QueryTerm[];
  readonly marks: RegExp;
  readonly found: readonly Found[];
  /** Pagefind has answered too. */
  readonly settled: boolean;
}

/** What a query finds: anything worked out from it, then the answers, then Pagefind's other passages. */
export function useResults(query: string, shelf: Shelf): Results {
  const { book, games } = shelf;
  const calculation = calculationFor(query, games);
  const words = calculation?.words ?? query;
  const terms = useMemo(() => readQuery(words, book), [words, book]);
  const answers = useMemo(() => rank(words, terms, book), [terms]);
  const passages = usePassages(terms, shelf);
  const marks = patternOf(terms);

  const found: Found[] = [];
  if (calculation) {
    const { Answer, input, trail } = calculation;
    const body = (
      <div class="live tall">
        <Answer input={input} />
      </div>
    );
    found.push({ ...calculation, key: `${trail}`, body });
  }
  for (const shown of answers) {
    const { entry } = shown;
    found.push({ ...entry, key: `${entry.address} ${entry.title}`, body: <AnswerBody {...shown} marks={marks} /> });
  }
  for (const passage of passages ?? []) {
    const body = (
      <p class="excerpt">
        <Marked text={passage.excerpt} marks={marks} />
      </p>
    );
    if (!found.some(({ address }) => address === passage.address))
      found.push({ ...passage, key: passage.address, body });
  }
  return { terms, marks, found, settled: Boolean(passages) };
}
