import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Envelope } from '../../saves/envelope.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import type { ImportReport } from './import-files.tsx';
import { NOT_LOADED } from './not-loaded.ts';

interface Importer {
  readonly button: JSX.Element;
  /** What came of the last import, to stand below the row of buttons. */
  readonly report: JSX.Element;
}

/** The control that adds files to the library. Its code is fetched when the reader has picked one. */
export function useImport(onImported?: (records: readonly Envelope[]) => void): Importer {
  const picker = useRef<HTMLInputElement>(null);
  const [{ news, problems }, setReport] = useState<Partial<ImportReport>>({});

  const take = async ({ currentTarget: field }: { readonly currentTarget: HTMLInputElement }): Promise<void> => {
    const files = [...(field.files ?? [])];
    const code = await import('./import-files.tsx').catch(() => undefined);
    const report = await code?.importFiles(files);
    // Or picking the same file again would not count as a change.
    field.value = '';
    setReport(report ?? { problems: [NOT_LOADED] });
    if (report) onImported?.(report.records);
  };

  return {
    button: (
      <>
        <Button onClick={() => picker.current?.click()}>Import file</Button>
        {useAwake() && <input ref={picker} type="file" multiple hidden onChange={take} />}
      </>
    ),
    report: (
      <div class={news || problems ? 'problems' : 'unseen'}>
        <div role="status">{news}</div>
        {problems?.map((problem) => (
          <Alert>{problem}</Alert>
        ))}
      </div>
    ),
  };
}
