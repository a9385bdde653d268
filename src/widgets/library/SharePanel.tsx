import type { JSX } from 'preact';
import { download } from '../../saves/download.ts';
import type { Envelope } from '../../saves/envelope.ts';
import { fileName, writeFile } from '../../saves/file.ts';
import { markdownOf, nameIn } from '../../saves/kinds.ts';
import { writeLink } from '../../saves/link.ts';
import { Alert } from '../../ui/Alert.tsx';
import { CopyField } from './CopyField.tsx';
import { LinkPanel } from './LinkPanel.tsx';
import { NOT_LOADED } from './not-loaded.ts';
import { titleOf } from './shelves.ts';
import { useAwaited } from './use-awaited.ts';

export type Way = 'link' | 'qr' | 'markdown';

export const exportRecord = (record: Envelope): void =>
  download(fileName(titleOf(record.kind, nameIn(record))), writeFile(record));

function RecordLink({ record, qr }: { readonly record: Envelope; readonly qr: boolean }): JSX.Element {
  const fragment = useAwaited(writeLink, record);
  return (
    <>
      {fragment && <LinkPanel address={`/library/${fragment}`} qr={qr} />}
      <p class="note">The link carries a whole copy, as it is now. Later changes need a new link.</p>
    </>
  );
}

const fetchMarkdown = (record: Envelope): Promise<string | null> => markdownOf(record).catch(() => null);

function RecordMarkdown({ record }: { readonly record: Envelope }): JSX.Element {
  const text = useAwaited(fetchMarkdown, record);
  if (!text) return <Alert>{text === null && NOT_LOADED}</Alert>;
  return (
    <>
      <CopyField label="Markdown" text={text} lines={8} />
      <p class="note">Plain text, to paste into a chat or a forum.</p>
    </>
  );
}

export const SharePanel = ({ record, way }: { readonly record: Envelope; readonly way: Way }): JSX.Element =>
  way === 'markdown' ? <RecordMarkdown record={record} /> : <RecordLink record={record} qr={way === 'qr'} />;
