import { type Signal, signal } from '@preact/signals';

/**
 * A signal that follows the reader from page to page within one tab. It is for conveniences, not for saved work: where
 * storage is blocked, or on the server, it simply lasts as long as the page.
 */
export function tabSignal<T>(name: string, start: T): Signal<T> {
  const key = `lazarus:${name}`;
  const held = signal(start);
  const recall = (): void => {
    held.value = JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? start;
  };
  try {
    // Going back may revive this page as it was left, after later pages have written.
    addEventListener('pageshow', ({ persisted }) => persisted && recall());
    recall();
  } catch {
    return held;
  }
  held.subscribe((value) => {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // A full store must not stop a roll.
    }
  });
  return held;
}
