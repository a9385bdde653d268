import { chronicleOf } from '../rules/encounter/chronicle.ts';
import { type Encounter, encounterName, stepsTaken } from '../rules/encounter/encounter.ts';
import { timelineOf } from '../rules/encounter/timeline.ts';
import { count } from '../text/format.ts';
import { literal } from './markdown.ts';

export const summary = (encounter: Encounter): string =>
  encounter.steps.slice(0, stepsTaken(encounter)).some((step) => step.do === 'begin')
    ? `${count(stepsTaken(encounter), 'step')} played`
    : 'Not begun';

export function markdown(encounter: Encounter): string {
  const sections = chronicleOf(timelineOf(encounter)).map(
    ({ title, lines }) => `## ${title}\n\n${lines.map((line) => `- ${literal(line)}`).join('\n')}`,
  );
  return `${[`# ${literal(encounterName(encounter))}`, ...sections].join('\n\n')}\n`;
}
