import { act } from '../../src/rules/encounter/act.ts';
import { EMPTY_ENCOUNTER, withStep } from '../../src/rules/encounter/encounter.ts';
import { tryAction } from '../../src/rules/encounter/reducer.ts';
import { timelineOf } from '../../src/rules/encounter/timeline.ts';

/** An encounter played with scripted dice. A step fails the test unless it uses exactly the faces given. */
export function table(houseRules = {}) {
  const game = {
    encounter: { ...EMPTY_ENCOUNTER, houseRules },
    get fight() {
      return timelineOf(game.encounter, act).fight;
    },
    take(action, ...faces) {
      game.encounter = withStep(game.encounter, action, faces);
      const { fault } = timelineOf(game.encounter, act);
      if (fault) throw new Error(fault);
      return game;
    },
    add: (recruit, side = 'players', count = 1) => game.take({ do: 'add', recruit, side, count }),
    begin: (...faces) => game.take({ do: 'begin' }, ...faces),
    next: (...faces) => game.take({ do: 'next' }, ...faces),
    set: (who, values, ...faces) => game.take({ do: 'overrule', who, values }, ...faces),
    refusal: (action) => tryAction(game.fight, action, act).refusal,
    who: (id) => game.fight.combatants.find((each) => each.id === id),
    turn: () => game.who(game.fight.turn)?.name,
    order: () => game.fight.order.map(({ who }) => who.name),
    told: () => game.fight.told.map(({ text }) => text).join(' '),
  };
  return game;
}
