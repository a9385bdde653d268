import { type Reading, refuse } from '../text/reading.ts';
import { readJson } from './envelope.ts';
import { LIMIT, MOST_BYTES } from './limit.ts';

export const SHARE = '#share=';
/** Chat programs leave a closing "-" or "_" out of a link, so every link closes with a letter. */
const END = 'z';
/** A browser unpacks all that it is given before it yields, and a kilobyte cannot swell past about a megabyte. */
const SIP = 1024;

const INCOMPLETE = 'This link is incomplete. It may have been cut short on its way to you, so ask for it again.';

/** The fragment that carries a record: its JSON, deflated with a checksum, in URL-safe base 64. */
export async function writeLink(record: unknown): Promise<string> {
  const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return SHARE + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

function sips(binary: string): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at >= binary.length) return stream.close();
      stream.enqueue(Uint8Array.from(binary.slice(at, at + SIP), (letter) => letter.charCodeAt(0)));
      at += SIP;
    },
  });
}

/** What a fragment carries, not yet checked. Spaces from a wrapped line, and punctuation after the link, are ignored. */
export async function readLink(fragment: string): Promise<Reading<unknown>> {
  const [letters = ''] = /^[\w-]*/.exec(fragment.slice(SHARE.length).replace(/\s|%20|%0[ad]/gi, '')) ?? [];
  if (!letters.endsWith(END)) return refuse(INCOMPLETE);
  const parts: BlobPart[] = [];
  try {
    const binary = atob(letters.slice(0, -END.length).replaceAll('-', '+').replaceAll('_', '/'));
    const reader = sips(binary).pipeThrough(new DecompressionStream('deflate')).getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > MOST_BYTES) {
        reader.cancel().catch(() => undefined);
        return refuse(`This link unpacks to more than ${LIMIT}, which is the limit.`);
      }
      parts.push(part.value);
    }
  } catch {
    return refuse(INCOMPLETE);
  }
  const json = readJson(await new Blob(parts).text());
  return json.ok ? json : refuse('This link does not hold a Lazarus record.');
}
