import type { JSX } from 'preact';
import { href } from '../../ui/href.ts';
import { lazy } from '../../ui/lazy.tsx';
import { CopyField } from './CopyField.tsx';

const THIS_MACHINE = /^(localhost|127\.0\.0\.1|\[::1\])$/;

const QrCode = lazy(async () => (await import('./QrCode.tsx')).QrCode);

/** A link to this site, to copy or to scan. */
export function LinkPanel({ address, qr }: { readonly address: string; readonly qr: boolean }): JSX.Element {
  const link = location.origin + href(address);
  return (
    <>
      {qr ? <QrCode link={link} /> : <CopyField label="Link" text={link} lines={2} />}
      {THIS_MACHINE.test(location.hostname) && (
        <p class="note">You are reading this site at {location.hostname}, so the link opens only on this device.</p>
      )}
    </>
  );
}
