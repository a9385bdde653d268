import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { figure } from '../../text/format.ts';
import { Alert } from '../../ui/Alert.tsx';
import './qr-code.css';

/** What the largest QR code holds, at the lowest error correction. */
const MOST_LETTERS = 2953;
/** The blank border that scanners need. */
const MARGIN = 4;

/** A code that is half off the screen cannot be scanned. */
const reveal = (code: Element | null): void => code?.scrollIntoView({ block: 'nearest' });

/** Black on white in either theme, since not every camera reads the reverse. */
export function QrCode({ link }: { readonly link: string }): JSX.Element {
  const code = useMemo(
    () => (link.length > MOST_LETTERS ? undefined : generate(link, { minCorrectionLevel: correction.L })),
    [link],
  );
  if (!code) {
    return (
      <Alert>
        This is too big for a QR code: its link has {figure(link.length)} characters, and a code holds{' '}
        {figure(MOST_LETTERS)}. Send the link or a file instead.
      </Alert>
    );
  }
  const side = code.size + 2 * MARGIN;
  return (
    <svg
      class="drawing qr-code"
      ref={reveal}
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label="QR code of the link"
    >
      <rect x={-MARGIN} y={-MARGIN} width={side} height={side} fill="#fff" stroke="none" />
      <path d={toSvgPath(code)} fill="#000" stroke="none" />
    </svg>
  );
}
