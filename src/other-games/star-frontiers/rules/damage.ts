import type { Dice } from '../../../dice/dice.ts';
import { type RuleRef, type Term, term, totalOf } from '../../../dice/working.ts';
import { type Ammunition, EXPLOSIVE, HOLLOW_POINT_ON_ARMOUR, PIERCING_STOP, SHOT, SLUG } from './ammunition.ts';
import { DEFENCES, type DefenceId, GRIDSUIT, SHARES, SUIT_POINTS } from './defences.ts';
import { RANGE_BANDS, type RangeBandId } from './range.ts';
import { RED_DAMAGE, rollPercentile } from './resolution.ts';
import { DAMAGE_PER_SEU, seuOf, type Weapon } from './weapons.ts';

export const SONIC_ON_UNLIVING = 0.5;

/** The results that the house rules tell apart, best first. */
export const COLOURS = [
  { id: 'red', name: 'Red' },
  { id: 'blue', name: 'Blue or better' },
  { id: 'green', name: 'Green' },
  { id: 'weaker', name: 'Weaker' },
] as const;

export type ColourId = (typeof COLOURS)[number]['id'];

export interface Hit {
  readonly weapon: Weapon;
  readonly ammunition?: Ammunition;
  readonly colour: ColourId;
  /** The percentage of full damage that the base game's chart gives a colour other than Red. */
  readonly share?: number;
  readonly seu?: number;
  readonly burst?: boolean;
  readonly band?: RangeBandId;
  /** A needler does 1/`setting` of its damage. */
  readonly setting?: number;
  /** Full damage, where only the base game gives it. */
  readonly stated?: number;
}

export interface Target {
  readonly defence: DefenceId;
  readonly unliving?: boolean;
  /** The percentage absorbed, where only the base game gives it. */
  readonly absorbs?: number;
  readonly suitPoints?: number;
  readonly absorption?: number;
  /** For a target in combat armour: its usual percentage chance of stopping a hit. */
  readonly armour?: number;
}

export interface Damage {
  /** They add up to what the target takes. */
  readonly terms: readonly Term[];
  readonly stopped: boolean;
  readonly absorbed: number;
  readonly through: number;
  readonly poisons: boolean;
}

const WEAPON_RULE = '/other-games/star-frontiers/weapons/#reading-the-tables';
const OPTION_RULE = '/other-games/star-frontiers/ammunition/#special-rounds';
const ARMOUR_RULE = '/other-games/star-frontiers/defences/#combat-armour';

// The nudge keeps a product such as 100 × 0.29 from falling a whole point short.
const roundDown = (value: number): number => Math.floor(value + 1e-9);

export function fullDamage({ weapon, ammunition, seu = 0, burst, band, setting = 1, stated = 0 }: Hit): number {
  const { damage } = weapon;
  if (damage === 'unstated') return stated;
  if (damage === 'per-seu') return DAMAGE_PER_SEU * (seuOf(weapon, seu) ?? 0);
  if (damage === 'by-shell') return ammunition?.round.id === 'SL' ? SLUG.damage : SHOT.damage;
  if (typeof damage !== 'number') return damage[RANGE_BANDS.findIndex(({ id }) => id === band)] ?? 0;
  if (weapon.fires === 'needles') return roundDown(damage / setting);
  return (burst && weapon.burst) || damage;
}

/** The percentage chance that the target's combat armour stops the hit. */
export function stopChance({ ammunition }: Hit, { armour }: Target): number {
  if (armour === undefined) return 0;
  const usual = ammunition?.round.id === 'SL' ? SLUG.armourStops : armour;
  return roundDown(usual * (ammunition?.option.id === 'AP' ? PIERCING_STOP : 1));
}

/** The percentage that a defence absorbs, if the house rules settle it. */
export function knownShare({ ammunition }: Hit, defence: DefenceId): number | undefined {
  if (defence === 'none') return 0;
  if (defence === 'gridsuit') return 100;
  if (defence !== 'skeinsuit') return defence === 'simp' || defence === 'other' ? undefined : SHARES[defence];
  if (ammunition?.option.id === 'AP') return 0;
  return ammunition?.round.id === 'SL' ? SLUG.skeinsuitStops : undefined;
}

function absorbedOf(damage: number, hit: Hit, target: Target): number {
  const { defence, absorbs = 0, suitPoints = SUIT_POINTS, absorption = GRIDSUIT.absorption } = target;
  const limits: Partial<Record<DefenceId, number>> = {
    albedo: suitPoints,
    synthvelope: suitPoints,
    gridsuit: absorption,
  };
  const passing = roundDown((damage * (100 - (knownShare(hit, defence) ?? absorbs))) / 100);
  return Math.min(damage - passing, limits[defence] ?? damage);
}

function bursts({ ammunition, colour }: Hit, { defence }: Target): boolean {
  const option = ammunition?.option.id;
  if (colour === 'weaker') return false;
  return option === 'HEAP' || (option === 'HE' && (colour !== 'green' || defence !== 'skeinsuit'));
}

/** The damage of a hit, once it is known whether combat armour stopped it. */
export function damageOf(hit: Hit, target: Target, stopped = false): Damage {
  const { weapon, ammunition, colour, share = 100 } = hit;
  const option = ammunition?.option;
  const armoured = target.armour !== undefined;
  const explodesOnArmour = armoured && (option?.id === 'HE' || option?.id === 'HEAP');
  const terms = [term(fullDamage(hit), 'full damage', WEAPON_RULE)];
  const scale = (factor: number, label: string, rule: RuleRef): void => {
    const before = totalOf(terms);
    terms.push(term(roundDown(before * factor) - before, label, rule));
  };

  if (target.unliving && Array.isArray(weapon.damage)) {
    scale(SONIC_ON_UNLIVING, 'not living', '/other-games/star-frontiers/weapons/#sonic-weapons');
  }
  if (option) {
    const factor = option.id === 'HP' && armoured ? HOLLOW_POINT_ON_ARMOUR : option.damage;
    scale(factor, option.name.toLowerCase(), OPTION_RULE);
  }
  const isRed = colour === 'red';
  scale(
    isRed ? RED_DAMAGE : share / 100,
    isRed ? 'Red' : 'colour',
    '/other-games/star-frontiers/resolution/#red-and-black',
  );
  if (!armoured && bursts(hit, target)) terms.push(term(EXPLOSIVE.extra, 'explosion', OPTION_RULE));
  if (stopped) scale(0, 'combat armour', ARMOUR_RULE);
  else if (explodesOnArmour) scale(EXPLOSIVE.penetrating, 'spent on the armour', OPTION_RULE);

  const absorbed = absorbedOf(totalOf(terms), hit, target);
  const worn = DEFENCES.find(({ id }) => id === target.defence)?.name.toLowerCase() ?? '';
  terms.push(term(-absorbed, worn, '/other-games/star-frontiers/defences/#suits-and-screens'));
  if (explodesOnArmour) terms.push(term(EXPLOSIVE.pastArmour, 'blast', OPTION_RULE));
  const poisons = Boolean(ammunition?.poisoned) && colour !== 'weaker' && !stopped;
  return { terms, stopped, absorbed, through: totalOf(terms), poisons };
}

export const strike = (hit: Hit, target: Target, dice: Dice): Damage =>
  damageOf(hit, target, target.armour !== undefined && rollPercentile(dice, 'Armour') <= stopChance(hit, target));
