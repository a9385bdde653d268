import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Envelope, isOtherGame } from '../../saves/envelope.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { Loaded, NOT_LOADED } from './Loaded.tsx';
import type { Way } from './SharePanel.tsx';

interface Props {
  readonly record: Envelope;
  /** More buttons for the same row. */
  readonly children?: ComponentChildren;
}

const loadPanel = (): Promise<typeof import('./SharePanel.tsx')> => import('./SharePanel.tsx');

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
    loadPanel().then(
      ({ exportRecord }) => exportRecord(record),
      () => setProblem(NOT_LOADED),
    );
  return (
    <div class="stack no-print">
      <div class="actions">
        {choice('link', 'Share link')}
        {choice('qr', 'QR code')}
        {!isOtherGame(record.kind) && choice('markdown', 'Markdown')}
        <Button onClick={save}>Export file</Button>
        {children}
      </div>
      {way && (
        <Loaded load={loadPanel}>{({ SharePanel }) => <SharePanel key={way} record={record} way={way} />}</Loaded>
      )}
      <Alert>{problem}</Alert>
    </div>
  );
}
