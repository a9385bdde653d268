import { AxeBuilder } from '@axe-core/playwright';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const lines = ({ violations }) =>
  violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 4).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary.slice(0, 260)}`),
  );

/** What axe finds against WCAG 2.2 AA as the page stands. The dark theme changes only colours, so only those are checked again. */
export async function violations(page) {
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  const light = lines(await axe().withTags(WCAG_22_AA).analyze());
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = lines(await axe().withRules(['color-contrast', 'link-in-text-block']).analyze());
  return [...light, ...dark.map((line) => `dark ${line}`)];
}
