import type { JSX } from 'preact';
import { download } from '../../saves/download.ts';
import type { Envelope } from '../../saves/envelope.ts';
import { fileName, writeFile } from '../../saves/file.ts';
import { nameIn, writersOf } from '../../saves/kinds.ts';
import { writeLink } from '../../saves/link.ts';
import { CopyField } from './CopyField.tsx';
import { LinkPanel } from './LinkPanel.tsx';
import { Loaded } from './Loaded.tsx';
import { titleOf } from './shelves.ts';

export type Way = 'link' | 'qr' | 'markdown';

export const exportRecord = (record: Envelope): void =>
  download(fileName(titleOf(record.kind, nameIn(record))), writeFile(record));

export function SharePanel({ record, way }: { readonly record: Envelope; readonly way: Way }): JSX.Element {
  if (way === 'markdown') {
    return <CopyField label="Markdown" text={writersOf(record.kind)?.markdown(record.data) ?? ''} lines={8} />;
  }
  return (
    <>
      <Loaded load={() => writeLink(record)} inputs={[record]}>
        {(fragment) => <LinkPanel address={`/library/${fragment}`} qr={way === 'qr'} />}
      </Loaded>
      <p class="note">It carries a whole copy, as it is now. Later changes need a new link.</p>
    </>
  );
}
