/**
 * What people say, and then what the book says. Endings do not matter on either side, and a phrase is joined by
 * hyphens. A word that the book uses too keeps its own meaning first. These are only the lines that find a name or a
 * row: the rest come with the text.
 */
const THESAURUS = `
car automobile sedan van: wheeler vehicle
truck lorry: heavy-wheeler
bike motorcycle: motorbike
helicopter chopper copter heli: helicraft
spaceship spacecraft vessel ship: starship ship
starship: ship
gun firearm: pistol rifle
ammo magazine clip round: ammunition ammo
melee: close-combat
xp level-up advancement improve: experience
crit: critical
dm referee dungeon-master: game-master
health life hit-points: hit-points hp
dmg damage: damage dv
medkit medikit medpack: first-aid-kit
drown choke breath breathe asphyxiation vacuum oxygen airless out-of-air strangle: suffocation
money currency cash dollar: credits
price cost buy expensive cheap cheapest afford worth: cost price credits
gear item shop shopping inventory equipment: equipment kit gear
`;

/** The lines of the thesaurus, each split into what people say and what the book says. */
export type Thesaurus = readonly (readonly string[])[];

/** The thesaurus, with any further lines. */
export const thesaurusWith = (more: string): Thesaurus =>
  `${THESAURUS}${more}`
    .trim()
    .split(/\n+/)
    .map((line) => ` ${line}`.split(': '));

/** Words for a side of a thing, and not for the thing. */
export const FACETS =
  /^(cost|price|speed|damage|range|penalty|bonus|modifier|time|size|roll|max|maximum|min|minimum|\w+est|capacity|trip|limit|chance|cap)s?$/;

const measured = (units: string): string =>
  String.raw`(?:\d[\d,.]*|a|an|one|two|three|four|five|six|seven) (?:${units})s?\b`;

/** The openings of questions, each with a pattern for what its answer is likely to hold. */
export const QUESTIONS: readonly (readonly [asked: RegExp, answered: string])[] = [
  [/\bhow much (?:is|are|for)\b/, 'cost|price|credits'],
  [/\bhow far\b/, 'distance|range|metres|km|miles'],
  [/\bhow high\b/, 'maximum|limit|at most|metres'],
  [/\bhow (?:long|often)\b/, `duration|${measured('second|minute|round|hour|day|week|month|year')}`],
  [/\bhow (?:fast|quick|quickly)\b/, 'speed|kph|metres|miles'],
  [/\bhow (?:big|large|wide)\b/, `size|wide|across|${measured('m|km|metre|kilometre')}`],
  [/\b(?:what|which) skill\b|\bwhat (?:do i|to) roll\b/, 'skill roll|skills?\\b'],
  [/^when (?:was|were|did)\b/, String.raw`\d{4}`],
  [/\bhow (?:hard|likely)\b/, 'difficulty|chance'],
  [/\bhow (?:many|much)\b/, String.raw`\d`],
  [/(?<=^(?:\w+ ){1,3})(?:table|chart|list)s?$|^(?:table|list) of /, 'whole table'],
];
