import type { Health } from '../wounds/health.ts';
import type { Crewman } from './actions.ts';
import type { Person } from './combatants.ts';
import { allOf, type Fight } from './fight.ts';

/** Someone who came from the library, as the fight has left them. */
export interface Veteran {
  readonly source: string;
  readonly name: string;
  readonly health: Health;
  readonly person?: Person;
}

/** One for each character. Of one who was added twice, the first counts. */
export function veteransOf(fight: Fight): Veteran[] {
  const afoot = allOf(fight, 'person').map((person) => ({
    source: person.source,
    name: person.name,
    health: person.fighter.health,
    person,
  }));
  const aboard = allOf(fight, 'ship').flatMap(({ vessel }) =>
    vessel.crew.map(({ source, name, health }: Crewman) => ({ source, name, health })),
  );
  return [...afoot, ...aboard].filter(
    (each, at, all): each is Veteran =>
      Boolean(each.source) && all.findIndex(({ source }) => source === each.source) === at,
  );
}
