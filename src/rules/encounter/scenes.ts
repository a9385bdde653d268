import type { Character } from '../character/character.ts';
import { readyMadeFor } from '../character/ready-made.ts';
import type { HouseRules } from '../house-rules.ts';
import { averageHand } from '../starships/crew.ts';
import type { Starship } from '../starships/starship.ts';
import { GUNBOAT, RAIDER } from '../starships/stock-ships.ts';
import type { Action, Side } from './actions.ts';
import { extraRecruit, USUAL_EXTRA } from './extras.ts';
import { recruitOf } from './recruits.ts';

export type SceneId = 'gunfight' | 'chase' | 'duel';

const player = (career: string, rules: HouseRules): Action => ({
  do: 'add',
  side: 'players',
  recruit: recruitOf(readyMadeFor(career) as Character, rules),
});

const ship = (design: Starship, side: Side, level: number): Action => ({
  do: 'add',
  side,
  recruit: { kind: 'ship', design, crew: ['Helmsman', 'Gunner 1', 'Gunner 2'].map((name) => averageHand(name, level)) },
});

/** Openings of this site's own, each as the steps that set it up in an empty encounter. */
export const SCENES: Readonly<Record<SceneId, (rules: HouseRules) => Action[]>> = {
  gunfight: (rules) => [
    ...['Marine', 'Cop', 'Doctor'].map((career) => player(career, rules)),
    { do: 'add', side: 'opponents', count: 3, recruit: extraRecruit('Pirate', USUAL_EXTRA, rules) },
  ],
  chase: (rules) => [
    {
      do: 'add',
      side: 'players',
      recruit: {
        kind: 'vehicle',
        model: 'wheeler',
        kph: 60,
        fitted: 'heavy-slug-gun',
        driver: extraRecruit('Patrol officer', { ...USUAL_EXTRA, level: 7 }, rules),
      },
    },
    {
      do: 'add',
      side: 'opponents',
      recruit: {
        kind: 'vehicle',
        model: 'sports-wheeler',
        kph: 40,
        driver: extraRecruit('Smuggler', USUAL_EXTRA, rules),
      },
    },
  ],
  duel: () => [
    ship(GUNBOAT, 'players', 7),
    ship(RAIDER, 'opponents', 6),
    { do: 'position', who: 1, other: 2, distance: 6000, facing: 'fore', otherFacing: 'port' },
  ],
};
