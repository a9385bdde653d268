import type { HeavyWeaponId } from './heavy-weapons.ts';

export interface VehicleStats {
  /** Its top speed in kph, undamaged. */
  readonly speed: number;
  /** Body Strength, which comes off the damage of every hit. */
  readonly body: number;
  readonly hitPoints: number;
  /** Its riders sit outside the body. */
  readonly open?: boolean;
}

export interface VehicleModel extends VehicleStats {
  readonly id: string;
  readonly name: string;
  readonly skill: 'drive' | 'pilot-helicopter' | 'pilot-jet';
  readonly price: number;
  readonly weapons?: readonly { readonly weapon: HeavyWeaponId; readonly count: number }[];
}

const GROUND = { skill: 'drive' } as const;
const HELICRAFT = { skill: 'pilot-helicopter' } as const;
const JET = { skill: 'pilot-jet' } as const;
const AIRLINER = { ...JET, speed: 1000, body: 16, hitPoints: 26 } as const;

const LIST = [
  { id: 'motorbike', name: 'Motorbike', ...GROUND, speed: 140, body: 7, hitPoints: 10, price: 4000, open: true },
  { id: 'wheeler', name: 'Wheeler (car)', ...GROUND, speed: 120, body: 11, hitPoints: 20, price: 10_000 },
  { id: 'sports-wheeler', name: 'Sports wheeler', ...GROUND, speed: 150, body: 10, hitPoints: 12, price: 15_000 },
  { id: 'heavy-wheeler', name: 'Heavy wheeler (truck)', ...GROUND, speed: 80, body: 15, hitPoints: 30, price: 20_000 },
  {
    id: 'personal-hovercraft',
    name: 'Personal hovercraft',
    ...GROUND,
    speed: 80,
    body: 12,
    hitPoints: 14,
    price: 12_000,
  },
  { id: 'cargo-hovercraft', name: 'Cargo hovercraft', ...GROUND, speed: 110, body: 16, hitPoints: 25, price: 24_000 },
  { id: 'train', name: 'Train', ...GROUND, speed: 250, body: 16, hitPoints: 30, price: 75_000 },
  {
    id: 'personal-helicraft',
    name: 'Personal helicraft',
    ...HELICRAFT,
    speed: 200,
    body: 14,
    hitPoints: 20,
    price: 40_000,
  },
  {
    id: 'transport-helicraft',
    name: 'Transport helicraft',
    ...HELICRAFT,
    speed: 180,
    body: 18,
    hitPoints: 30,
    price: 80_000,
  },
  { id: 'personal-jet', name: 'Personal jet', ...JET, speed: 1300, body: 12, hitPoints: 16, price: 150_000 },
  {
    id: 'fighter-jet',
    name: 'Fighter jet',
    ...JET,
    speed: 2000,
    body: 16,
    hitPoints: 20,
    price: 1_500_000,
    weapons: [
      { weapon: 'heavy-plasma-gun', count: 2 },
      { weapon: 'missile', count: 4 },
    ],
  },
  { id: 'commercial-jet', name: 'Commercial jet', ...AIRLINER, price: 1_000_000 },
  {
    id: 'military-jet',
    name: 'Military jet',
    ...AIRLINER,
    price: 2_400_000,
    weapons: [{ weapon: 'heavy-laser', count: 2 }],
  },
] as const satisfies readonly VehicleModel[];

export type VehicleId = (typeof LIST)[number]['id'];

/** In the book's order. The military jet is its armed version of the commercial one. */
export const VEHICLES: readonly (VehicleModel & { readonly id: VehicleId })[] = LIST;

export const vehicleModel = (id: VehicleId): VehicleModel => VEHICLES.find((each) => each.id === id) as VehicleModel;
