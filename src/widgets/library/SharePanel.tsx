import type { JSX } from 'preact';
import { download } from '../../saves/download.ts';
import type { Envelope } from '../../saves/envelope.ts';
import { fileName, writeFile } from '../../saves/file.ts';
import { nameIn, writersOf } from '../../saves/kinds.ts';
import { writeLink } from '../../saves/link.ts';
import { CopyField } from './CopyField.tsx';
import { LinkPanel } from './LinkPanel.tsx';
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

export const SharePanel = ({ record, way }: { readonly record: Envelope; readonly way: Way }): JSX.Element =>
  way === 'markdown' ? (
    <CopyField label="Markdown" text={writersOf(record.kind)?.markdown(record.data) ?? ''} lines={8} />
  ) : (
    <RecordLink record={record} qr={way === 'qr'} />
  );
