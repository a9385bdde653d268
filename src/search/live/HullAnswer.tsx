import type { JSX } from 'preact';
import { costOf, hullFigures } from '../../rules/starships/design.ts';
import { LENGTH } from '../../rules/starships/size.ts';
import { bareHull } from '../../rules/starships/starship.ts';
import { figure } from '../../text/format.ts';
import { readNumber } from '../../text/read-number.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Figures } from '../Figures.tsx';

export function HullAnswer({ input }: { readonly input: string }): JSX.Element {
  const length = readNumber(input, 'A starship’s length', { min: LENGTH.shortest, max: LENGTH.longest });
  if (!length.ok) return <Alert>{length.problem}</Alert>;
  const { speed, armourAllowance, hull, crew, hold } = hullFigures(length.value);
  return (
    <Figures
      figures={{
        'Bare hull': `${figure(costOf(bareHull(length.value)))} cr`,
        Speed: `${figure(speed)} kph`,
        'Armour allowance': figure(armourAllowance),
        Hull: figure(hull),
        Crew: figure(crew),
        Cargo: `${figure(hold)} t`,
      }}
    />
  );
}
