import { SKILLS } from '../../rules/character/skills.ts';
import { STATS } from '../../rules/character/stats.ts';
import { LOCATIONS } from '../../rules/combat/hit-location.ts';
import { FAULTS } from '../../rules/combat/malfunction.ts';
import { RUNNING_PENALTY } from '../../rules/combat/movement.ts';
import { RANGE_BANDS } from '../../rules/combat/range.ts';
import { SCATTER_DIRECTIONS } from '../../rules/combat/scatter.ts';
import {
  BAD_VISIBILITY,
  COVER,
  SITTING_DUCK,
  SIZES,
  TARGET_PRONE,
  TARGET_RUNNING,
} from '../../rules/combat/situation.ts';
import { licencePrice, reloadRounds, WEAPONS, type Weapon } from '../../rules/combat/weapons.ts';
import { DIFFICULTIES } from '../../rules/core/difficulty.ts';
import { FARES, LIVING_COSTS } from '../../rules/equipment/fares.ts';
import { GEAR } from '../../rules/equipment/gear.ts';
import { HEAVY_WEAPONS } from '../../rules/vehicles/heavy-weapons.ts';
import { HOSPITAL_DAYS } from '../../rules/wounds/healing.ts';
import { WOUND_LEVELS } from '../../rules/wounds/hit-points.ts';
import { notation } from './notation.ts';

const weaponData = (each: Weapon): object => ({
  id: each.id,
  name: each.name,
  family: each.family,
  skill: each.skill,
  damage: notation(each.damage),
  addsHalfStrength: Boolean(each.muscled),
  shortRangeMetres: typeof each.range === 'number' ? each.range : null,
  rangeIsStrength: each.range === 'strength',
  ammo: each.ammo ?? null,
  reloadRounds: each.ammo ? reloadRounds(each) : null,
  blastMetres: each.blast ?? null,
  price: each.price ?? null,
  licencePrice: licencePrice(each) ?? null,
});

/** Each field is named here, so that renaming one in the rules cannot change the published file. */
export const PEOPLE_DATA = {
  stats: STATS.map(({ id, name, short }) => ({ id, name, abbreviation: short })),
  skills: SKILLS.map(({ id, name, stat, starting, needs, double, specialties }) => ({
    id,
    name,
    stat,
    starting: Boolean(starting),
    requires: needs ?? null,
    doubleCost: Boolean(double),
    specialties: specialties ?? [],
  })),
  difficulties: DIFFICULTIES.map(({ id, name, from, to, usual }) => ({
    id,
    name,
    min: Math.min(from, to),
    max: Math.max(from, to),
    default: usual,
  })),
  rangeLevels: RANGE_BANDS.map(({ id, name, times, near, far }) => ({
    id,
    name,
    timesShortRange: times,
    min: far,
    max: near,
  })),
  situations: [
    { id: 'attacker-running', modifier: RUNNING_PENALTY },
    { id: 'target-running', modifier: TARGET_RUNNING },
    { id: 'target-prone', modifier: TARGET_PRONE },
    { id: 'sitting-duck', modifier: SITTING_DUCK },
    { id: 'bad-visibility', modifier: BAD_VISIBILITY },
  ],
  cover: COVER.map(({ hidden, modifier }) => ({ percent: hidden, modifier })),
  targetSizes: SIZES.map(({ name, modifier }) => ({ name, modifier })),
  hitLocations: LOCATIONS.map(({ id, name, from, to, damage, called }) => ({
    id,
    name,
    min: from,
    max: to,
    damageModifier: damage,
    calledShotModifier: called ?? null,
  })),
  scatter: SCATTER_DIRECTIONS.map(({ id, name, from, to }) => ({ id, name, min: from, max: to })),
  weapons: WEAPONS.map(weaponData),
  heavyWeapons: HEAVY_WEAPONS.map(weaponData),
  malfunctions: Object.entries(FAULTS).flatMap(([family, { after, results }]) =>
    results.map(({ faces, rounds }) => ({
      family,
      trigger: after === 'extra-shot' ? 'extra-shot' : 'natural-12',
      faces,
      rounds: typeof rounds === 'number' ? String(rounds) : notation(rounds),
    })),
  ),
  woundLevels: WOUND_LEVELS.map(({ id, name, penalty }) => ({
    id,
    name,
    modifier: penalty,
    hospitalDaysPerPoint: (HOSPITAL_DAYS as Readonly<Record<string, number>>)[id] ?? null,
  })),
  equipment: GEAR.flatMap((shelf) =>
    shelf.items.map(({ id, name, price, note }) => ({ id, name, group: shelf.id, price, note })),
  ),
  livingCosts: LIVING_COSTS.map(({ id, name, from, to }) => ({ id, name, min: from, max: to })),
  fares: FARES.map(({ id, name, price, per, unit }) => ({ id, name, price, per, unit })),
};
