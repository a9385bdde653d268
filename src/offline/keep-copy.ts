// The page's side of the offline copy: when to ask for it, and telling the reader how it stands.
import { href } from '../ui/href.ts';
import { make } from '../ui/make.ts';
import { whenIdle } from '../ui/when-idle.ts';

/** Leaves the line free for a first tap on a link or on Search. */
const QUIET_MS = 1500;

async function keep(status: Element): Promise<void> {
  const say = (text: string): void => status.replaceChildren(text);
  const fail = (): void => say('The offline copy could not be saved. It will be tried again on the next page.');
  const { serviceWorker } = navigator;
  // Where a browser refuses workers, as some private windows do, there is nothing to offer.
  const registration = await serviceWorker.register(href('/sw.js')).catch(() => {});
  if (!registration) return say('');
  say('Saving for offline use…');
  const first = registration.active ? null : registration.installing;
  first?.addEventListener('statechange', () => first.state === 'redundant' && fail());
  serviceWorker.onmessage = ({ data }) => (data ? say('✓ Saved on this device. It works offline.') : fail());
  (await serviceWorker.ready).active?.postMessage({ ...document.documentElement.dataset });
}

export async function offerCopy(): Promise<void> {
  const status = document.querySelector('[data-offline]');
  // Plain HTTP has no service workers.
  if (!status || !import.meta.env.PROD || !navigator.serviceWorker) return;
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData && !(await caches.match(location.pathname))) {
    const onclick = (): Promise<void> => keep(Object.assign(status, { role: 'status' }));
    status.append(
      make('button', {
        className: 'button',
        textContent: 'Save for offline use',
        onclick,
      }),
    );
  } else {
    setTimeout(() => whenIdle(() => keep(status)), navigator.serviceWorker.controller ? 0 : QUIET_MS);
  }
}
