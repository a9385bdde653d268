import type { ClientDirective } from 'astro';

const settle = (): Promise<void> => new Promise((done) => setTimeout(done));

/**
 * Wakes an island as it nears the screen or takes the focus. Whatever the reader tapped or typed while its code was
 * on the way is played again afterwards, so a slow link loses nothing.
 */
const near: ClientDirective = (load, _options, island) => {
  const missed: (() => void)[] = [];
  const early = new AbortController();
  let waking = false;

  const wake = async (): Promise<void> => {
    if (waking) return;
    waking = true;
    const hydrate = await load();
    early.abort();
    await hydrate();
    for (const replay of missed) {
      await settle();
      replay();
    }
    island.dataset.awake = '';
  };

  const remember = ({ type, target }: Event): void => {
    const button = (target as Element).closest('button');
    if (type === 'click' && button) missed.push(() => (button as HTMLElement).click());
    if (type === 'input') {
      const field = target as HTMLInputElement;
      const { value, checked } = field;
      missed.push(() => {
        Object.assign(field, { value, checked });
        for (const name of ['input', 'change']) field.dispatchEvent(new Event(name, { bubbles: true }));
      });
    }
    void wake();
  };

  const watch = (rootMargin: string): void => {
    const watcher = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && wake(), {
      rootMargin,
    });
    for (const child of island.children) watcher.observe(child);
  };
  // A first view pays only for what is on the screen. Once the reader scrolls, islands wake ahead of them.
  watch('0px');
  addEventListener('scroll', () => watch('600px'), { once: true });
  for (const type of ['click', 'input', 'focusin']) island.addEventListener(type, remember, { signal: early.signal });
};

export default near;
