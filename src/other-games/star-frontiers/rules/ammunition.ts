import type { Feed, Weapon } from './weapons.ts';

/** Kilograms and credits. */
export interface Bill {
  readonly mass: number;
  readonly cost: number;
}

export type RoundId = 'GP' | 'GPC' | 'GBP' | 'SS' | 'SB' | 'SL' | 'GJ' | 'GS' | 'SN';

export interface Round extends Bill {
  readonly id: RoundId;
  readonly name: string;
  readonly feed: Feed;
  readonly calibre?: number;
}

export const ROUNDS: readonly Round[] = [
  { id: 'GP', name: 'Cased', feed: 'cased', calibre: 5, mass: 0.02, cost: 0.1 },
  { id: 'GP', name: 'Cased', feed: 'cased', calibre: 10, mass: 0.04, cost: 0.15 },
  { id: 'GP', name: 'Cased', feed: 'cased', calibre: 12, mass: 0.06, cost: 0.2 },
  { id: 'GPC', name: 'Caseless', feed: 'caseless', calibre: 5, mass: 0.015, cost: 0.08 },
  { id: 'GPC', name: 'Caseless', feed: 'caseless', calibre: 10, mass: 0.03, cost: 0.12 },
  { id: 'GPC', name: 'Caseless', feed: 'caseless', calibre: 12, mass: 0.045, cost: 0.16 },
  { id: 'GBP', name: 'Ballistic plastic', feed: 'caseless', calibre: 5, mass: 0.01, cost: 0.1 },
  { id: 'GBP', name: 'Ballistic plastic', feed: 'caseless', calibre: 10, mass: 0.02, cost: 0.15 },
  { id: 'GBP', name: 'Ballistic plastic', feed: 'caseless', calibre: 12, mass: 0.03, cost: 0.2 },
  { id: 'SS', name: 'Shot', feed: 'shells', mass: 0.04, cost: 0.2 },
  { id: 'SB', name: 'Buckshot', feed: 'shells', mass: 0.04, cost: 0.2 },
  { id: 'SL', name: 'Slug', feed: 'shells', mass: 0.08, cost: 0.5 },
  { id: 'GJ', name: 'Gyrojet shell', feed: 'rockets', mass: 0.06, cost: 1 },
  { id: 'GS', name: 'Smart shell', feed: 'rockets', mass: 0.07, cost: 5 },
  { id: 'SN', name: 'Needle', feed: 'needles', mass: 0.05, cost: 1 },
];

export const SHOT = { attacks: 6, damage: 8, ballMillimetres: 7, pellets: 130, pelletMillimetres: 3 } as const;
export const NEEDLE_CENTIMETRES = 7;
export const SLUG = { damage: 40, armourStops: 35, skeinsuitStops: 25 } as const;
export const SMART_SHELL = { shift: 4, deadsuitShift: -2 } as const;
export const EXPLOSIVE = { extra: 10, pastArmour: 5, penetrating: 0.5 } as const;
export const HOLLOW_POINT_ON_ARMOUR = 0.75;
export const PIERCING_STOP = 0.5;
export const POISON = { cost: 4, toxin: 2 } as const;

export type OptionId = 'plain' | 'HP' | 'AP' | 'HE' | 'HEAP' | 'TC' | 'DUC';

/** A way of making a round. Its mass, cost and damage are multipliers. */
export interface RoundOption extends Bill {
  readonly id: OptionId;
  readonly name: string;
  readonly damage: number;
  readonly fits?: readonly RoundId[];
  readonly poisonable: boolean;
}

const PLAIN: RoundOption = { id: 'plain', name: 'Plain', mass: 1, cost: 1, damage: 1, poisonable: true };
const CORED: readonly RoundId[] = ['GP', 'GPC', 'SL'];
const FILLED: readonly RoundId[] = [...CORED, 'GJ', 'GS'];

export const OPTIONS: readonly RoundOption[] = [
  PLAIN,
  { ...PLAIN, id: 'HP', name: 'Hollow point', cost: 1.1, damage: 1.2, fits: ['GP', 'GPC'] },
  { ...PLAIN, id: 'AP', name: 'Armour piercing', cost: 1.2, fits: [...FILLED, 'GBP', 'SN'], poisonable: false },
  { ...PLAIN, id: 'HE', name: 'High explosive', cost: 1.5, fits: FILLED, poisonable: false },
  { ...PLAIN, id: 'HEAP', name: 'Explosive piercing', cost: 2, fits: FILLED, poisonable: false },
  { ...PLAIN, id: 'TC', name: 'Tungsten core', mass: 1.5, cost: 3, damage: 1.2, fits: CORED },
  { ...PLAIN, id: 'DUC', name: 'Depleted uranium', mass: 2, cost: 4, damage: 1.5, fits: CORED },
];

export const optionById = (id: OptionId): RoundOption => OPTIONS.find((option) => option.id === id) ?? PLAIN;

export const roundsFor = ({ fires, calibre }: Weapon): Round[] =>
  ROUNDS.filter((round) => round.feed === fires && round.calibre === calibre);

export const optionsFor = ({ id }: Round): RoundOption[] => OPTIONS.filter(({ fits }) => fits?.includes(id) ?? true);

export interface Ammunition {
  readonly round: Round;
  readonly option: RoundOption;
  readonly poisoned: boolean;
}

export interface AmmunitionChoice {
  readonly round?: RoundId;
  readonly option?: OptionId;
  readonly poisoned?: boolean;
}

/** The nearest legal ammunition to what was asked for, or nothing if the house rules list none for the weapon. */
export function ammunitionFor(weapon: Weapon, choice: AmmunitionChoice = {}): Ammunition | undefined {
  const rounds = roundsFor(weapon);
  const round = rounds.find(({ id }) => id === choice.round) ?? rounds[0];
  if (!round) return undefined;
  const option = optionsFor(round).find(({ id }) => id === choice.option) ?? PLAIN;
  return { round, option, poisoned: option.poisonable && choice.poisoned === true };
}

/** One round, with `toxin` the price of a dose. */
export function roundBill({ round, option, poisoned }: Ammunition, toxin = 0): Bill {
  const cost = round.cost * option.cost;
  return { mass: round.mass * option.mass, cost: poisoned ? cost * POISON.cost + toxin * POISON.toxin : cost };
}
