import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Draft } from '../../state/draft.ts';
import { wrap } from '../../state/library.ts';
import { href } from '../../ui/href.ts';
import { Share } from './Share.tsx';
import { useImport } from './use-import.tsx';

/** A tool's row of buttons for sharing, exporting and importing. A file of the tool's own kind opens in it. */
export function RecordActions<T>({ draft }: { readonly draft: Draft<T> }): JSX.Element {
  const { kind, value, record, open } = draft;
  const shared = useMemo(() => record ?? wrap(kind, value), [record, kind, value]);
  const { button, report } = useImport(([only, second]) => only?.kind === kind.id && !second && open(only.id));
  return (
    <div class="stack no-print">
      <Share record={shared}>
        {button}
        <a class="button" href={href('/library/')}>
          Library
        </a>
      </Share>
      {report}
    </div>
  );
}
