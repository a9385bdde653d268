import { type Encounter, stepsTaken } from '../rules/encounter/encounter.ts';
import { count } from '../text/format.ts';

export const summary = (encounter: Encounter): string =>
  encounter.steps.slice(0, stepsTaken(encounter)).some((step) => step.do === 'begin')
    ? `${count(stepsTaken(encounter), 'step')} played`
    : 'Not begun';
