import { type Answer, type AnswerIndex, type AnswerText, anchorOf, type TextTable } from '../../search/answer-index.ts';
import { nameKey, stemOf, wordsOf } from '../../search/words.ts';
import { TABLE_ROLLS, type TableRoll } from '../../widgets/table-rolls/table-rolls.ts';
import { CUES } from './cues.ts';
import { PADDING } from './padding.ts';
import { RARER_WORDS } from './rarer-words.ts';
import type { BookPage, PageTable, Section } from './read-page.ts';

interface Draft extends Answer {
  readonly anchor: string;
  readonly rule?: string;
  readonly tables: number[];
  readonly rows: [table: number, row: number][];
  readonly paragraphs: readonly string[];
  readonly aliases: readonly string[];
}

type Named = Pick<Draft, 'kind' | 'title' | 'anchor'> &
  Partial<Pick<Draft, 'under' | 'rule' | 'paragraphs' | 'aliases'>>;

/** A row that starts with a die's face is known by its table and by the opening words of its second cell. */
function nameOfRow([first = '', second = '']: readonly string[], caption: string): string {
  const opening = second.split('. ')[0] ?? '';
  return /^[^\p{L}]*(or \w+)?$/u.test(first) && /^\p{L}.{1,30}$/u.test(opening)
    ? `${opening} (${caption.toLowerCase()})`
    : first;
}

/** Screens and tools repeat the tables of the rules, so they are read last and their copies dropped. */
const repeats = ({ address }: BookPage): number => Number(/^\/(tools|start|reference\/charts)\//.test(address));

/** The paragraphs of a section that speak of one row of its table. */
const naming = (name: string, { paragraphs }: Section): string[] =>
  paragraphs.filter(
    (text) => name.length > 2 && ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(name).join(' ')} `),
  );

function rollOf(id: string): TextTable['roll'] {
  const roll = (TABLE_ROLLS as Record<string, TableRoll>)[id];
  return roll && (roll.choice ? 'with-choice' : 'plain');
}

/** The answers of one page. Its tables join `tables`, unless they are there already. */
function draftPage(source: BookPage, page: number, tables: TextTable[]): Draft[] {
  const { title, game, sections } = source;
  const drafts: Draft[] = [];
  const add = ({ kind, title, anchor, under, rule, paragraphs = [], aliases = [] }: Named): Draft => {
    const draft = { kind, page, title, anchor, under, rule, paragraphs, aliases, tables: [], rows: [] };
    drafts.push(draft);
    return draft;
  };

  const addTable = ({ anchors, ...table }: PageTable, section: Section, owner: Draft): void => {
    const { id, caption, rows } = table;
    if (repeats(source) && tables.some((other) => other.caption === caption || (id && other.id === id))) return;
    const at = tables.push({ ...table, roll: game === 'lazarus' ? rollOf(id) : undefined }) - 1;
    const under = section.kind === 'page' ? undefined : section.title;
    const sameName = nameKey(owner.title) === nameKey(caption);
    if (section.kind !== 'page' && nameKey(title) === nameKey(caption)) drafts[0]?.tables.push(at);
    if (sameName) owner.tables.unshift(at);
    else {
      if (section.tables[0]?.caption === caption) owner.tables.push(at);
      add({ kind: 'table', title: caption, anchor: id || section.anchor, under }).tables.push(at);
    }
    for (const [row, anchor] of anchors.entries()) {
      if (!anchor) continue;
      // A heading and the rows of the same name make one answer.
      const name = nameOfRow(rows[row] ?? [], caption);
      const namesake = drafts.find(
        (draft) =>
          !['page', 'table'].includes(draft.kind) &&
          nameKey(draft.title) === nameKey(name) &&
          !draft.rows.some(([other]) => other === at),
      );
      (namesake ?? add({ kind: 'row', title: name, anchor, paragraphs: naming(name, section) })).rows.push([at, row]);
    }
  };

  // A page's description says what it is about, and its first section gives the rule.
  const opening =
    sections
      .slice(1)
      .find(({ kind, paragraphs }) => kind === 'section' && paragraphs[0])
      ?.paragraphs.slice(0, 2) ?? [];
  const owned = sections.map((section) => {
    const paragraphs = section.kind === 'page' ? section.paragraphs.concat(opening) : section.paragraphs;
    return [section, add({ ...section, paragraphs })] as const;
  });
  for (const [section, owner] of owned) for (const table of section.tables) addTable(table, section, owner);
  return drafts.filter(({ paragraphs, tables, rows }) => paragraphs.length + tables.length + rows.length > 0);
}

/** In this game, “credits” are money. Pagefind still finds the page. */
const isAboutPlay = ({ address }: BookPage): boolean => address !== '/reference/credits/';

const needsText = ({ kind }: Answer): boolean => kind === 'term' || kind === 'ruling';

/** The two search files of one game. */
export function indexAnswers(
  pages: readonly BookPage[],
  games: readonly string[],
): { readonly index: AnswerIndex; readonly text: AnswerText } {
  const ordered = pages
    .filter(isAboutPlay)
    .sort((a, b) => repeats(a) - repeats(b) || a.address.localeCompare(b.address));
  const tables: TextTable[] = [];
  const drafts = ordered
    .flatMap((page, at) => draftPage(page, at, tables))
    .sort((a, b) => Number(needsText(a)) - Number(needsText(b)));

  const addressOf = ({ page, anchor }: Pick<Draft, 'page' | 'anchor'>): string => `${ordered[page]?.address}#${anchor}`;
  // A rule also answers to the terms that the glossary sends to it.
  const terms = pages.flatMap(({ sections }) => sections.filter(({ kind, rule }) => kind === 'term' && rule));
  const aliasesOf = (draft: Draft): string[] => {
    const sent = terms.filter(({ rule }) => rule?.endsWith(addressOf(draft))).map(({ title }) => title);
    return [...new Map([...sent, ...draft.aliases].map((name) => [nameKey(name), name])).values()].filter(
      (name) => nameKey(name) !== nameKey(draft.title),
    );
  };
  // A row has no definition of its own, so it borrows the glossary's.
  const definitions = new Map(
    drafts.flatMap(({ kind, title, paragraphs }) => (kind === 'term' ? [[nameKey(title), paragraphs]] : [])),
  );
  const answers = drafts.map(({ kind, page, title, anchor, under, tables, rows }): Answer => {
    const address = addressOf({ page, anchor });
    return {
      kind,
      page,
      title,
      anchor: kind === 'page' || anchor === anchorOf(title) ? undefined : anchor,
      under,
      links:
        (kind !== 'term' && pages.filter(({ links }) => links.some((link) => link.endsWith(address))).length) ||
        undefined,
      tables: tables.length > 0 ? tables : undefined,
      rows: rows.length > 0 ? rows : undefined,
    };
  });
  const { game = 'lazarus', title = '' } = pages.toSorted((a, b) => a.address.length - b.address.length)[0] ?? {};
  return {
    index: {
      game,
      games,
      name: game === 'lazarus' ? 'Lazarus' : title,
      pages: ordered.map(({ address, title }) => [address, title]),
      tables,
      answers: answers.filter((answer) => !needsText(answer)),
    },
    text: {
      answers: answers.filter(needsText),
      paragraphs: drafts.map(({ kind, title, paragraphs }) => [
        ...((kind === 'row' && definitions.get(nameKey(title))) || []),
        ...paragraphs,
      ]),
      rulings: drafts.map((draft) =>
        drafts.flatMap(({ kind, rule }, at) => (kind === 'ruling' && rule?.endsWith(addressOf(draft)) ? at : [])),
      ),
      aliases: drafts.map(aliasesOf),
      cues: drafts.map((draft) => CUES.get(addressOf(draft)) ?? []),
      synonyms: RARER_WORDS,
      padding: [...new Set(wordsOf(PADDING).map(stemOf))].sort().join(' '),
    },
  };
}
