import { type Character, DETAILS, nameOf } from '../rules/character/character.ts';
import { ownedSkills } from '../rules/character/levels.ts';
import { STATS } from '../rules/character/stats.ts';
import { writePossession } from '../rules/equipment/shop.ts';
import { describeHealth, hitPointsLeft } from '../rules/wounds/health.ts';
import { writeHitPoints } from '../rules/wounds/hit-points.ts';
import { figure } from '../text/format.ts';
import { joinBlocks, literal, literalLines } from './markdown.ts';

export function markdown(character: Character): string {
  const { stats, health, equipment, notes } = character;
  const vitals = { st: stats.st, health };
  const skills = ownedSkills(character);
  const hurt =
    health.damage + health.stun > 0 ? ` (${figure(hitPointsLeft(vitals))} left; ${describeHealth(vitals)})` : '';
  const statLines = STATS.map(({ id, name }) => {
    const owned = skills.filter(({ stat }) => stat === id).map((skill) => `${literal(skill.name)} ${skill.level}`);
    return `- **${name} ${stats[id]}**${owned.length > 0 ? `: ${owned.join(', ')}` : ''}`;
  });
  const blocks = [
    `# ${literal(nameOf(character))}`,
    DETAILS.filter(({ id }) => character[id].trim())
      .map(({ id, name }) => `- **${name}:** ${literal(character[id])}`)
      .join('\n'),
    `**Hit points:** ${writeHitPoints(stats.st)}${hurt}`,
    statLines.join('\n'),
    equipment.length > 0 && `**Equipment:** ${equipment.map((held) => literal(writePossession(held))).join(', ')}`,
    notes.trim() && `## Notes\n\n${literalLines(notes)}`,
  ];
  return joinBlocks(blocks);
}
