import { ROCKETS_PER_SHOT, shipWeapon } from '../starships/ship-weapons.ts';
import type { Ruling } from './ruling.ts';

export const RULINGS: readonly Ruling[] = [
  {
    id: 'ship-lasers',
    title: 'Ship lasers and hand lasers',
    kind: 'unclear',
    rule: '/rules/starship-weapons/#light-laser',
    book: 'It says that they work on one principle. It also has a heavy laser for vehicles, which rolls more damage than the starship’s.',
    choice:
      'A ship’s lasers do not overheat or halve a dodge. The two heavy lasers are different weapons on different scales, and fire between ships and anything smaller is for the game master to judge.',
    reason: 'In its example, a ship dodges a laser with a plain roll. It gives no way to convert between the scales.',
  },
  {
    id: 'cannon-bursts',
    title: 'One roll for a burst of rockets',
    kind: 'unclear',
    rule: '/rules/starship-weapons/#rapid-fire-cannon',
    book: `A shot is ${ROCKETS_PER_SHOT} rockets, which might each roll damage and each count against the ammunition.`,
    choice: `A shot is one roll to hit and one for damage, with no time in flight. A cannon holds ${shipWeapon('rapid-fire-cannon').ammo} shots.`,
    reason: 'Ammunition is counted in shots everywhere else.',
  },
  {
    id: 'armour-piercing',
    title: 'Halving armour',
    kind: 'unclear',
    rule: '/rules/starship-weapons/#armour-piercing-missile',
    book: 'It halves armour, without saying how to round, on which facings or for how long.',
    choice: 'Halve the armour of the facing that is struck, rounding up, for that hit only.',
    reason: 'The missile passes through the armour and does not strip it. Fractions go to the defender.',
  },
  {
    id: 'antimatter',
    title: 'What antimatter does',
    kind: 'gap',
    rule: '/rules/starship-weapons/#antimatter-warhead',
    book: 'It gives no damage, guidance or blast radius.',
    choice:
      'A warhead flies as an unguided missile, and an armed one destroys whatever it hits. Anything more is a matter for the story.',
    reason: 'A weapon that can break a moon needs no damage roll.',
  },
];
