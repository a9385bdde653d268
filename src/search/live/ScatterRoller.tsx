import type { JSX } from 'preact';
import { rollScatter, SCATTER_DIRECTIONS } from '../../rules/combat/scatter.ts';
import { describeScatter } from '../../widgets/attack/describe-attack.ts';
import { Roller } from '../../widgets/roller/Roller.tsx';
import type { TableRollerProps } from './table-rollers.ts';

export const ScatterRoller = ({ onRows }: TableRollerProps): JSX.Element => (
  <Roller
    title="Grenade scatter"
    rule={(dice) => rollScatter(Number.POSITIVE_INFINITY, dice)}
    describe={(scatter) => `Lands ${describeScatter(scatter)}`}
    onRoll={({ result }) => onRows([SCATTER_DIRECTIONS.findIndex(({ id }) => id === result.direction)])}
  />
);
