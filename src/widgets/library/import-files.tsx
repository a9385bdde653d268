import type { JSX } from 'preact';
import { HOUSE_RULE_IDS } from '../../rules/house-rules.ts';
import type { Envelope } from '../../saves/envelope.ts';
import { writeHouseLink } from '../../saves/house-rules-link.ts';
import { nameIn } from '../../saves/kinds.ts';
import { LIMIT, MOST_BYTES } from '../../saves/limit.ts';
import { houseRulesOn } from '../../state/house-rules.ts';
import { type Imported, importText } from '../../state/import.ts';
import { count, list } from '../../text/format.ts';
import { accept, type Reading, refuse } from '../../text/reading.ts';
import { href } from '../../ui/href.ts';
import { SHELVES, shelfOf, titleOf, toolLink } from './shelves.ts';

export interface ImportReport {
  /** What the file held that is now in the library. */
  readonly records: readonly Envelope[];
  readonly news: JSX.Element;
  readonly problems: readonly string[];
}

const MOST_PROBLEMS = 5;
const LONGEST_NAME = 60;

/** Unlike `file.text()`, a FileReader follows a byte-order mark, so Notepad's UTF-16 reads too. */
const textOf = (file: File): Promise<Reading<string>> =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(accept(reader.result as string));
    reader.onerror = () => done(refuse('The browser could not open it.'));
    reader.readAsText(file);
  });

const quoted = (name: string): string => `“${name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name}”`;

/** "2 characters and 1 ship". */
const tally = (records: readonly Envelope[]): string =>
  list(
    SHELVES.flatMap((shelf) => {
      const many = records.filter(({ kind }) => shelfOf(kind) === shelf).length;
      return many ? count(many, shelf.noun) : [];
    }),
  );

function News({ added, held, houseRules }: Imported): JSX.Element {
  const [only, second] = [...added, ...held];
  const rules = HOUSE_RULE_IDS.filter((id) => houseRules.includes(id));
  return (
    <>
      {only && !second ? (
        <>
          <a href={toolLink(only)}>{quoted(titleOf(only.kind, nameIn(only)))}</a>{' '}
          {added.length ? 'is now' : 'was already'} in your library, under {shelfOf(only.kind).name}.{' '}
        </>
      ) : (
        <>
          {added.length > 0 && `Added ${tally(added)}. `}
          {held.length > 0 && `Your library already had ${tally(held)}. `}
        </>
      )}
      {rules.length > 0 && rules.join() !== houseRulesOn().join() && (
        <a href={href('/reference/rulings/') + writeHouseLink(rules)}>See the house rules in this backup.</a>
      )}
    </>
  );
}

function problemsIn(file: string, { added, held, refused }: Imported): string[] {
  const total = added.length + held.length + refused.length;
  if (total === 0) return [`${file} holds no records.`];
  return refused.map(({ name, problem }) => {
    const what = total === 1 ? file : `${name ? quoted(name) : 'A record'} in ${file}`;
    return `${what} was not imported. ${problem}`;
  });
}

export async function importFiles(files: readonly File[]): Promise<ImportReport> {
  const results: Imported[] = [];
  const problems: string[][] = [];
  for (const file of files) {
    const text =
      file.size > MOST_BYTES ? refuse(`It is larger than ${LIMIT}, which is the limit.`) : await textOf(file);
    const result = text.ok ? importText(text.value) : text;
    if (result.ok) results.push(result.value);
    problems.push(
      result.ok ? problemsIn(file.name, result.value) : [`${file.name} was not imported. ${result.problem}`],
    );
  }
  const [added, held] = [results.flatMap((each) => each.added), results.flatMap((each) => each.held)];
  const all = problems.flat();
  const more = all.length - MOST_PROBLEMS;
  return {
    records: [...added, ...held],
    news: <News added={added} held={held} refused={[]} houseRules={results[0]?.houseRules ?? []} />,
    problems:
      more > 0 ? [...all.slice(0, MOST_PROBLEMS), `${count(more, 'other')} could not be imported either.`] : all,
  };
}
