import { THEME_KEY } from './theme-script.ts';

/** Turns the theme over. Landing on the system's own theme goes back to following the system. */
export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  dataset.theme = next === system ? '' : next;
  try {
    localStorage.setItem(THEME_KEY, dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}
