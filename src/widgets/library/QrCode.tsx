import { correction, generate, mode } from 'lean-qr';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { figure } from '../../text/format.ts';
import { Alert } from '../../ui/Alert.tsx';
import './qr-code.css';

/** What the largest QR code holds, at the lowest error correction. */
const MOST_LETTERS = 2953;

function draw(link: string, canvas: HTMLCanvasElement): void {
  // A compressed link is noise already, so no mask suits it better than another, and trying all eight doubles the wait.
  const code = generate(mode.ascii(link), { minCorrectionLevel: correction.L, mask: 0 });
  // Black on white in either theme, since not every camera reads the reverse.
  code.toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  // A code that is half off the screen cannot be scanned.
  canvas.scrollIntoView({ block: 'nearest' });
}

export function QrCode({ link }: { readonly link: string }): JSX.Element {
  const show = useCallback((canvas: HTMLCanvasElement | null) => void (canvas && draw(link, canvas)), [link]);
  if (link.length > MOST_LETTERS) {
    return (
      <Alert>
        This is too big for a QR code: its link has {figure(link.length)} characters, and a code holds{' '}
        {figure(MOST_LETTERS)}. Send the link or a file instead.
      </Alert>
    );
  }
  return <canvas class="qr-code" ref={show} role="img" aria-label="QR code of the link" />;
}
