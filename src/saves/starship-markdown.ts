import { describeEntry, describeWeapons } from '../rules/starships/describe-design.ts';
import { cargoLeft, hullFigures } from '../rules/starships/design.ts';
import { FACINGS } from '../rules/starships/facings.ts';
import { shipProblems } from '../rules/starships/ship-problems.ts';
import { type Starship, shipName } from '../rules/starships/starship.ts';
import { figure } from '../text/format.ts';
import { joinBlocks, literal, literalLines } from './markdown.ts';
import { summary } from './starship-summary.ts';

export function markdown(ship: Starship): string {
  const { speed, hull, crew } = hullFigures(ship.length);
  const facts = Object.entries({
    Affiliation: literal(ship.affiliation),
    Captain: literal(ship.captain),
    Speed: `${figure(speed)} kph a round`,
    Hull: figure(hull),
    Crew: figure(crew),
    'Cargo space': `${figure(cargoLeft(ship))} tons`,
  });
  const blocks = [
    `# ${literal(shipName(ship))}`,
    `${summary(ship)}. ${describeEntry(ship)}.`,
    facts.flatMap(([label, value]) => (value ? `- **${label}:** ${value}` : [])).join('\n'),
    [
      '| Facing | Armour | Weapons |',
      '| --- | ---: | --- |',
      ...FACINGS.map(({ id, name }) => `| ${name} | ${ship.armour[id]} | ${describeWeapons(ship, id) || 'None'} |`),
    ].join('\n'),
    ...shipProblems(ship).map(({ text }) => `> ${text}`),
    literalLines(ship.notes),
  ];
  return joinBlocks(blocks);
}
