import { type Weapon, weapon } from './weapons.ts';

export const BLADE_BONUS = { dv: 1, feet: 1 } as const;
export const CLUB_BONUS = { dv: 1, kilograms: 5 } as const;
export const THROWN_DV = -1;

/** The name and kebab-case id of a weapon made from another, and what it adds to the DV. The book prices none. */
const variant = ({ price: _, ...base }: Weapon, name: string, dv: number): Weapon => ({
  ...base,
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  damage: { ...base.damage, modifier: base.damage.modifier + dv },
});

export const longBlade = (feet: number): Weapon =>
  variant(weapon('knife'), 'Long blade', BLADE_BONUS.dv * Math.floor(feet / BLADE_BONUS.feet));

export const heavyClub = (kilograms: number): Weapon =>
  variant(weapon('club'), 'Heavy club', CLUB_BONUS.dv * Math.floor(kilograms / CLUB_BONUS.kilograms));

/** A hand weapon let fly. Anything that is not a blade is thrown as a club. */
export const thrown = (item: Weapon): Weapon => ({
  ...variant(item, `Thrown ${item.name.toLowerCase()}`, THROWN_DV),
  skill: 'throwing',
  range: 'strength',
});
