import { describeClass } from '../rules/starships/describe-design.ts';
import { costOf } from '../rules/starships/design.ts';
import type { Starship } from '../rules/starships/starship.ts';
import { figure } from '../text/format.ts';

export const summary = (ship: Starship): string => `${describeClass(ship)}, ${figure(costOf(ship))} credits`;
