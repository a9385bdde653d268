import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Envelope, isOtherGame } from '../../saves/envelope.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { NOT_LOADED } from './not-loaded.ts';
import type { Way } from './SharePanel.tsx';

interface Props {
  readonly record: Envelope;
  /** More buttons for the same row. */
  readonly children?: ComponentChildren;
}

const SharePanel = lazy(async () => (await import('./SharePanel.tsx')).SharePanel);

/** The ways to take a record elsewhere. Their code is fetched at the first tap. */
export function Share({ record, children }: Props): JSX.Element {
  const [way, setWay] = useState<Way>();
  const [problem, setProblem] = useState<string>();
  const choice = (id: Way, name: string): JSX.Element => (
    <Button pressed={way === id} onClick={() => setWay(way === id ? undefined : id)}>
      {name}
    </Button>
  );
  const save = (): Promise<void> =>
    import('./SharePanel.tsx').then(
      ({ exportRecord }) => exportRecord(record),
      () => setProblem(NOT_LOADED),
    );
  return (
    <div class="stack no-print">
      <div class="fields">
        {choice('link', 'Share link')}
        {choice('qr', 'QR code')}
        {!isOtherGame(record.kind) && choice('markdown', 'Markdown')}
        <Button onClick={save}>Export file</Button>
        {children}
      </div>
      {way && <SharePanel key={way} record={record} way={way} />}
      <Alert>{problem}</Alert>
    </div>
  );
}
