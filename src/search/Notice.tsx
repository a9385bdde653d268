import type { JSX } from 'preact';
import { href } from '../ui/href.ts';
import { nearestNames } from './nearest.ts';
import type { QueryTerm } from './term.ts';
import type { Shelf } from './use-shelf.ts';
import { wordsOf } from './words.ts';

interface Props {
  readonly query: string;
  readonly terms: readonly QueryTerm[];
  readonly shelf: Shelf;
  readonly count: number;
  /** Pagefind has answered too. */
  readonly settled: boolean;
  readonly ask: (query: string) => void;
}

const TO_TRY = ['laser rifle', 'hit location', 'falling', '2d6+3', '45 m ship', 'how far can I throw'];

const quoted = (words: readonly string[]): string => `“${words.join(' ').slice(0, 60)}”`;

function statusOf({ query, terms, shelf, count, settled }: Props): string {
  const asked = terms.filter(({ hint }) => !hint);
  const lacking = asked.filter(({ meant }) => !meant).map(({ typed }) => typed);
  if (!query.trim()) return 'Type a name, a rule, some dice or a question.';
  if (shelf.state === 'failed') return 'Part of the index could not be fetched, so some results may be missing.';
  if (count === 0) return settled ? `Nothing matches ${quoted([query.trim()])}. The nearest names are:` : 'Searching…';
  if (shelf.state === 'loading') return '';
  if (asked.some(({ spelling }) => spelling)) {
    const respelt = (word: string): string => asked.find(({ typed }) => typed === word)?.spelling ?? word;
    return `Results for ${quoted(wordsOf(query).map(respelt))}`;
  }
  return lacking.length > 0 && lacking.length < asked.length ? `Results without ${quoted(lacking)}` : '';
}

/** Says how the query was read and what came of it, and offers others to try. */
export function Notice(props: Props): JSX.Element {
  const { query, terms, shelf, count, settled, ask } = props;
  const status = statusOf(props);
  const examples = [...shelf.games.keys()][0] === 'lazarus' ? TO_TRY : [];
  const houseRuled = count > 0 && shelf.games.has('lazarus') && document.documentElement.dataset.house;
  const offers = !query.trim() ? examples : count === 0 && settled ? nearestNames(terms, shelf.book) : [];
  return (
    <div class="notice">
      <p role="status">
        {status && <span>{status} </span>}
        {count > 0 && settled && <span class="unseen">{count} found</span>}
      </p>
      {houseRuled && (
        <p>
          <span>
            Text here gives the standard rules, not{' '}
            <a href={href('/reference/rulings/#house-rules')}>your house rules</a>.
          </span>
        </p>
      )}
      {offers.map((offer) => (
        <button type="button" onClick={() => ask(offer)}>
          {offer}
        </button>
      ))}
    </div>
  );
}
