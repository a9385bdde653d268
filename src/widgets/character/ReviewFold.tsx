import type { JSX } from 'preact';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';

const ReviewStep = lazy(async () => (await import('./ReviewStep.tsx')).ReviewStep);

/** For the page that already carries the sheet, and has no room in its budget for more. */
export const ReviewFold = (): JSX.Element => (
  <div class="no-print" data-pagefind-ignore>
    <Fold title="Check, share or export your character">
      <ReviewStep />
    </Fold>
  </div>
);
