import { act } from '../rules/encounter/act.ts';
import { chronicleOf } from '../rules/encounter/chronicle.ts';
import { type Encounter, encounterName } from '../rules/encounter/encounter.ts';
import { timelineOf } from '../rules/encounter/timeline.ts';
import { joinBlocks, literal } from './markdown.ts';

export function markdown(encounter: Encounter): string {
  const sections = chronicleOf(timelineOf(encounter, act)).map(
    ({ title, lines }) => `## ${title}\n\n${lines.map((line) => `- ${literal(line)}`).join('\n')}`,
  );
  return joinBlocks([`# ${literal(encounterName(encounter))}`, ...sections]);
}
