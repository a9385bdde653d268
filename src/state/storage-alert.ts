import { adoptStyles } from '../ui/adopt-styles.ts';
import { make } from '../ui/make.ts';
import styles from './storage-alert.css?inline';

const MESSAGES = {
  full: 'This browser’s storage is full, so your latest changes are not saved. Download a backup before you leave this page, then make room by deleting and erasing records in the library.',
  blocked:
    'This browser is blocking storage, so your changes are not saved. You can carry on, but download a backup before you leave this page.',
  unreadable:
    'What you last had open here cannot be read, so this is a fresh start. It is kept untouched in the library, and in any backup.',
  missing:
    'This link opens something saved in another browser, or deleted from this one. To bring it here, share or export it from the library that has it.',
} as const;

type Trouble = keyof typeof MESSAGES;

let raised: { readonly trouble: Trouble; readonly banner: HTMLElement } | undefined;

const button = (textContent: string, onclick: () => unknown): HTMLElement =>
  make('button', { type: 'button', textContent, onclick });

export function clearAlert(): void {
  raised?.banner.remove();
  raised = undefined;
}

/** Shows a banner over the page, once for each trouble. It belongs to no island, since any of them may be the one that saves. */
export function raiseAlert(trouble: Trouble): void {
  if (raised?.trouble === trouble) return;
  clearAlert();
  adoptStyles(styles);

  const banner = make('div', { className: 'storage-alert no-print', role: 'alert' });
  banner.append(
    make('p', { textContent: MESSAGES[trouble] }),
    trouble === 'missing' ? '' : button('Download a backup', async () => (await import('./backup.ts')).backUp()),
    button('Dismiss', () => banner.remove()),
  );
  document.body.prepend(banner);
  raised = { trouble, banner };
}
