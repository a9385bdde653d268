import { count, figure } from '../../text/format.ts';
import type { Problem } from '../../text/problem.ts';
import { armourFitted, armourLeft, cargoLeft, hullFigures } from './design.ts';
import { SHIP_WEAPONS } from './ship-weapons.ts';
import { LENGTH } from './size.ts';
import type { Starship } from './starship.ts';

export interface ShipProblem extends Problem {
  /** The part of the design that is at fault. */
  readonly part: 'hull' | 'armour' | 'weapons';
}

/** Everything that makes a design illegal, in the order of the steps. */
export function shipProblems(ship: Starship): ShipProblem[] {
  const { length, service, shape } = ship;
  const { armourAllowance, hold } = hullFigures(length);
  const size = `${figure(length)} m`;
  const restricted = SHIP_WEAPONS.filter(
    ({ id, militaryOnly }) =>
      militaryOnly && service !== 'navy' && ship.weapons.some((held) => held.weapon === id && held.count > 0),
  );
  const found: (ShipProblem | false)[] = [
    (length < LENGTH.shortest || length > LENGTH.longest) && {
      text: `A starship is from ${LENGTH.shortest} to ${LENGTH.longest} m long, and this one is ${size}.`,
      part: 'hull',
      rule: '/rules/starship-design/#step-1-length',
    },
    service === 'civilian' &&
      length > LENGTH.longestCivilian && {
        text: `A civilian ship is ${LENGTH.longestCivilian} m long at most. Shorten it, or make it a government or Navy ship.`,
        part: 'hull',
        rule: '/rules/starship-design/#step-1-length',
      },
    shape === 'streamlined' &&
      length > LENGTH.longestLanding && {
        text: `Only a ship of ${LENGTH.longestLanding} m or less can be streamlined to land. At ${size}, the most it can have is a cutting bow.`,
        part: 'hull',
        rule: '/rules/starships/#landing-and-docking',
      },
    armourLeft(ship) < 0 && {
      text: `A ${size} ship may carry ${armourAllowance} points of armour, and this one has ${armourFitted(ship)}. Take off ${-armourLeft(ship)}.`,
      part: 'armour',
      rule: '/rules/starship-design/#step-3-armour',
    },
    cargoLeft(ship) < 0 && {
      text: `The weapons need ${count(-cargoLeft(ship), 'ton')} more than the ${figure(hold)} that a ${size} ship holds.`,
      part: 'weapons',
      rule: '/rules/starship-design/#step-7-weapons',
    },
    ...restricted.map(
      ({ name }): ShipProblem => ({
        text: `${name}s are sold only to the military. Owning even the casing means prison for life.`,
        part: 'weapons',
        rule: '/rules/starship-weapons/#antimatter-warhead',
      }),
    ),
  ];
  return found.filter((problem) => problem !== false);
}
