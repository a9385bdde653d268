import { writeFormula } from '../../dice/formula.ts';
import { count, list, signed, signedRange } from '../../text/format.ts';
import { LOCATION_DIE, locationOf, PHYSICAL_BONUS } from '../combat/hit-location.ts';
import { INITIATIVE_DIE } from '../combat/initiative.ts';
import { RISKY_FACE } from '../combat/malfunction.ts';
import { RUNNING_PENALTY } from '../combat/movement.ts';
import { RANGE_BANDS } from '../combat/range.ts';
import { SCATTER_DIE } from '../combat/scatter.ts';
import { AIM, COVER, SITTING_DUCK, TARGET_PRONE } from '../combat/situation.ts';
import { BLAST_RADIUS, DAMAGE_DIE, RELOAD_ROUNDS, weapon } from '../combat/weapons.ts';
import { ARMOUR_PROTECTION } from '../equipment/armour.ts';
import { KNOCKOUT_ROUNDS } from '../wounds/damage.ts';
import { RETRY_ROUNDS } from '../wounds/first-aid.ts';
import { HOSPITAL_DAYS, NATURAL_DAYS, STUN_PER_HOUR } from '../wounds/healing.ts';
import { woundLevel } from '../wounds/hit-points.ts';
import { entry, type GlossaryEntry } from './entry.ts';

const [head, arm] = [locationOf('head'), locationOf('left-arm')];

export const CONFLICT_TERMS: readonly GlossaryEntry[] = [
  entry(
    'initiative',
    '/rules/combat-round/#initiative',
    `The order of turns in a fight. Everyone rolls ${writeFormula(INITIATIVE_DIE)} plus Agility once, and the highest goes first.`,
  ),
  entry(
    'movement rate',
    '/rules/combat-round/#movement',
    `You walk your Agility in metres each round, or run twice as far at ${signed(RUNNING_PENALTY)} on other actions.`,
  ),
  entry('physical attack', '/rules/close-combat/#striking-a-blow', 'A blow struck with Brawling or Melee.', {
    forms: ['close combat'],
    marks: ['physical attack'],
  }),
  entry(
    'parry',
    '/rules/close-combat/#parrying',
    'Blocking a blow. Before the roll, spend Brawling or Melee levels as a penalty to the attacker, and take the same penalty on your own next turn.',
    { marks: ['parry', 'parries', 'parried', 'parrying'] },
  ),
  entry(
    'dodge',
    '/rules/ranged-combat/#dodging',
    'Spending Agility as a penalty to an attack, and taking the same penalty on your next turn: up to half of it against a blow, or all of it against a shot. A starship dodges by a Helmsman roll instead.',
  ),
  entry(
    'range',
    '/rules/ranged-combat/#range',
    'A weapon’s R: the distance at which its Short range ends. Each further range level reaches twice as far as the last.',
    { forms: ['R'], marks: [] },
  ),
  entry(
    'range level',
    '/rules/ranged-combat/#range',
    `One of the bands of distance, each with its modifier: ${list(RANGE_BANDS.map(({ name, near, far }) => `${name} (${signedRange(near, far)})`))}.`,
    { forms: ['range band', ...RANGE_BANDS.map(({ name }) => `${name} range`)] },
  ),
  entry(
    'cover',
    '/rules/ranged-combat/#situation-modifiers',
    `Anything that hides part of a target: ${list(COVER.map(({ hidden, modifier }) => `${signed(modifier)} to hit at ${hidden}%`))}.`,
    { marks: [] },
  ),
  entry(
    'prone',
    '/rules/ranged-combat/#situation-modifiers',
    `Lying flat. Shots at a prone target are at ${signed(TARGET_PRONE)}.`,
    {
      marks: ['prone target'],
    },
  ),
  entry(
    'sitting duck',
    '/rules/ranged-combat/#situation-modifiers',
    `A target that is motionless, and unaware or helpless. Shots at it are at ${signed(SITTING_DUCK)}.`,
  ),
  entry(
    'aiming',
    '/rules/ranged-combat/#aiming',
    `Spending whole rounds on a target before you shoot, for ${signed(AIM.perRound)} a round up to ${signed(AIM.most)}. Any disturbance loses it.`,
    { marks: [] },
  ),
  entry(
    'called shot',
    '/rules/ranged-combat/#called-shots',
    `A shot at a chosen part of the body: ${signed(head.called ?? 0)} for the head, or ${signed(arm.called ?? 0)} for a limb.`,
    { forms: ['headshot', 'limbshot'] },
  ),
  entry(
    'hit location',
    '/rules/ranged-combat/#hit-location',
    `Where a hit lands, rolled on ${writeFormula(LOCATION_DIE)} (${signed(PHYSICAL_BONUS)} for a blow). The head takes ${signed(head.damage)} damage, and a limb ${signed(arm.damage)}.`,
  ),
  entry(
    'Damage Value',
    '/rules/weapons/#damage',
    `What a weapon adds to the ${writeFormula(DAMAGE_DIE)} that is rolled for damage.`,
    { forms: ['DV'], marks: ['damage value', 'DV'] },
  ),
  entry(
    'ammo',
    '/rules/weapons/#reloading',
    `The shots that a weapon holds. Reloading takes ${count(RELOAD_ROUNDS.usual, 'round')}, or ${RELOAD_ROUNDS.laser} for a laser.`,
    { forms: ['ammunition'], marks: [] },
  ),
  entry(
    'projectile weapon',
    '/rules/weapons/#licences',
    'A bow or a gun of any kind. Carrying one needs a licence that costs as much as the weapon.',
  ),
  entry(
    'thrown weapon',
    '/rules/weapons/#thrown-weapons',
    'Anything hurled with the Throwing skill. Its Short range is the thrower’s Strength in metres.',
  ),
  entry(
    'slug gun',
    '/rules/weapons/#slug-guns',
    `A firearm that shoots bullets. It is sturdy, but may jam on a natural ${RISKY_FACE}.`,
    { marks: ['slug gun', 'slug pistol', 'slug rifle'] },
  ),
  entry(
    'laser',
    '/rules/weapons/#lasers',
    'A beam weapon. A hand laser is hard to dodge and slow to reload; smoke weakens it, and it can overheat.',
    { marks: ['laser pistol', 'laser rifle'] },
  ),
  entry(
    'plasma gun',
    '/rules/weapons/#plasma-guns',
    'A weapon that shoots an exploding ball of superheated energy. It may shut down if fired twice in a round.',
    { forms: ['blaster'], marks: ['plasma gun', 'plasma pistol', 'plasma rifle', 'blaster'] },
  ),
  entry(
    'malfunction',
    '/rules/weapons/#jams-and-overheating',
    'A jam or an overheat, which puts a gun out of action for a round or more.',
    {
      forms: ['jam', 'overheat'],
      marks: ['malfunction'],
    },
  ),
  entry(
    'grenade',
    '/rules/grenades/',
    `A thrown bomb that does ${writeFormula(weapon('grenade').damage)} damage to everyone within ${BLAST_RADIUS} m. There are also stun and smoke kinds.`,
    { forms: ['frag', 'smoker'], marks: ['frag', 'smoker'] },
  ),
  entry('blast radius', '/rules/grenades/#the-blast', `How far an explosion reaches: ${BLAST_RADIUS} m for a grenade.`),
  entry(
    'scatter',
    '/rules/grenades/#scatter',
    `Where a missed grenade lands: ${writeFormula(SCATTER_DIE)} metres off, in a direction that is also rolled.`,
    { marks: [] },
  ),
  entry(
    'worn armour',
    '/rules/weapons/#worn-armour',
    `A helmet or a limb protector. It takes ${ARMOUR_PROTECTION} off the damage to the part that it covers.`,
  ),
  entry(
    'wound level',
    '/rules/wounds/#wound-levels',
    'How badly hurt you are, as set by the hit points that you have left: Flesh Wound, Badly Wounded, Potentially Fatal or dead.',
  ),
  entry(
    'Flesh Wound',
    '/rules/wounds/#flesh-wounds',
    `Any damage that leaves you more than half of your hit points. All your rolls are at ${signed(woundLevel('flesh').penalty)}.`,
    { marks: ['flesh wound'] },
  ),
  entry(
    'Badly Wounded',
    '/rules/wounds/#badly-wounded',
    `Down to half of your hit points or fewer, but above 0. You are at ${signed(woundLevel('badly-wounded').penalty)}, and must pass a Strength roll or black out for ${writeFormula(KNOCKOUT_ROUNDS)} rounds.`,
    { marks: ['badly wounded'] },
  ),
  entry(
    'Potentially Fatal wound',
    '/rules/wounds/#potentially-fatal-wounds',
    'At 0 hit points or below, but not yet dead. You are unconscious, and without first aid will die in as many rounds as your Strength.',
    { marks: ['potentially fatal'] },
  ),
  entry(
    'death clock',
    '/rules/wounds/#the-death-clock',
    'Our name for the rounds that a dying character has left. It starts at their Strength, and first aid stops it.',
  ),
  entry(
    'stun damage',
    '/rules/wounds/#stun-damage',
    `Damage that hinders and knocks out as wounds do, but cannot kill. It wears off at ${STUN_PER_HOUR} points an hour.`,
  ),
  entry(
    'first aid',
    '/rules/healing/#first-aid',
    `A Medicine roll, less the patient’s hit points below 0, that stabilises the dying. A failure may be tried again in ${RETRY_ROUNDS} rounds.`,
    { forms: ['stabilise'], marks: ['first aid'] },
  ),
  entry(
    'intensive care',
    '/rules/healing/#in-hospital',
    `Hospital treatment for a Potentially Fatal wound, which restores a hit point every ${HOSPITAL_DAYS['potentially-fatal']} days.`,
  ),
  entry(
    'natural healing',
    '/rules/healing/#natural-healing',
    `Mending without a hospital. A Flesh Wound regains a hit point every ${NATURAL_DAYS} days, and anything worse declines.`,
  ),
  entry(
    'stasis',
    '/rules/healing/',
    'Freezing that keeps a gravely hurt patient unchanged until they reach a hospital.',
  ),
];
