import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../saves/download.ts';
import { type Envelope, isOtherGame } from '../../saves/envelope.ts';
import { fileName } from '../../saves/file.ts';
import { nameIn, restoreAny } from '../../saves/kinds.ts';
import { readLink } from '../../saves/link.ts';
import { readEntry } from '../../state/catalogue.ts';
import { fileRecords } from '../../state/import.ts';
import { allStored } from '../../state/storage.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { useKeptFocus } from '../../ui/use-kept-focus.ts';
import { Widget } from '../../ui/Widget.tsx';
import { SHEET, shelfOf, titleOf, toolLink } from './shelves.ts';
import { useAwaited } from './use-awaited.ts';

type View = FunctionComponent<{ readonly value: unknown }>;

const VIEWS = Object.entries(import.meta.glob<View>('../*/*-view.tsx', { import: 'View' })).map(([path, load]) => ({
  path,
  View: lazy(load),
}));

function Sheet({ record }: { readonly record: Envelope }): JSX.Element {
  const [error] = useErrorBoundary();
  const View = VIEWS.find(({ path }) => path.endsWith(`/${record.kind}-view.tsx`))?.View;
  if (error) return <Alert>This sheet could not be drawn.</Alert>;
  if (!View || isOtherGame(record.kind)) return <p class="note">Save a copy to see it on its own page.</p>;
  return <View value={record.data} />;
}

const Bar = ({ title, children }: { readonly title: string; readonly children: ComponentChildren }): JSX.Element => (
  <Widget title={title} class="no-print" aside={<a href="#main">Your library</a>}>
    {children}
  </Widget>
);

const PrintButton = (): JSX.Element => <Button onClick={() => print()}>Print</Button>;

const OpenButton = ({ record }: { readonly record: Envelope }): JSX.Element => (
  <a class="button primary" href={toolLink(record)}>
    Open to edit
  </a>
);

function Shared({ value }: { readonly value: unknown }): JSX.Element {
  const [reading] = useState(() => restoreAny(value));
  const [copy, setCopy] = useState<Envelope>();
  const actions = useKeptFocus((box) => box.querySelector('a')?.focus());
  if (!reading.ok) {
    return (
      <Bar title="Shared with you">
        <Alert>What this link holds cannot be shown. {reading.problem}</Alert>
        <div class="actions">
          <Button onClick={() => download(fileName(nameIn(value)), JSON.stringify(value))}>Download it</Button>
        </div>
      </Bar>
    );
  }
  const record = reading.value;
  return (
    <>
      <Bar title="Shared with you">
        <p role="status">
          <b>{titleOf(record.kind, nameIn(record))}</b>{' '}
          {!copy && 'came in a link. It joins your library only if you save a copy.'}
          {copy &&
            (allStored() ? `is now in your library, under ${shelfOf(record.kind).name}.` : 'could not be stored.')}
        </p>
        <div class="actions" ref={actions}>
          {copy ? (
            <OpenButton record={copy} />
          ) : (
            <Button kind="primary" onClick={() => setCopy(fileRecords([{ ...record, saved: Date.now() }])[0])}>
              Save a copy
            </Button>
          )}
          <PrintButton />
        </div>
      </Bar>
      <Sheet record={record} />
    </>
  );
}

function Own({ hash }: { readonly hash: string }): JSX.Element {
  const [kind = '', id = ''] = hash.slice(SHEET.length).split(':');
  const reading = readEntry({ kind, id });
  return (
    <>
      <Bar title="Read-only sheet">
        {reading?.ok ? (
          <div class="actions">
            <OpenButton record={reading.value} />
            <PrintButton />
          </div>
        ) : (
          <Alert>This sheet is not in this browser’s library. To send one to someone else, use its Share link.</Alert>
        )}
      </Bar>
      {reading?.ok && <Sheet record={reading.value} />}
    </>
  );
}

function Linked({ hash }: { readonly hash: string }): JSX.Element | null {
  const link = useAwaited(readLink, hash);
  if (!link) return null;
  if (link.ok) return <Shared value={link.value} />;
  return (
    <Bar title="Shared with you">
      <Alert>{link.problem}</Alert>
    </Bar>
  );
}

/** One record as a read-only sheet: the one that a share link carries, or one of the reader's own. */
export function Viewer({ hash }: { readonly hash: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  // It takes the place of the list, and of whatever in the list had the focus.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    frame.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={frame} class="library-viewer" tabIndex={-1}>
      {hash.startsWith(SHEET) ? <Own hash={hash} /> : <Linked hash={hash} />}
    </div>
  );
}
