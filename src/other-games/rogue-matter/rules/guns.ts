export interface Gun {
  readonly id: string;
  readonly name: string;
  readonly vulcan: boolean;
  /** Millimetres, and the same in inches as the book writes it. The largest Vulcan has none. */
  readonly calibre?: readonly [number, string];
  readonly multiplier: number;
  /** Rounds a second. */
  readonly rate: number;
  readonly ammunition: number;
  /** Length, width and height of the mounting, in centimetres. */
  readonly size: readonly [number, number, number];
  readonly code: string;
  readonly kg: number;
}

export const POINTS_A_BULLET = 2;
export const RATES = { plain: 10, vulcan: 30 } as const;
export const VULCAN_BARRELS = 6;

const CALIBRES: Readonly<Record<string, Gun['calibre']>> = {
  3: [7.62, '.30'],
  4: [10.2, '.40'],
  5: [12.7, '.50'],
  8: [20.3, '.80'],
  10: [25.4, '1.0'],
};

function gun(name: string, multiplier: number, ammunition: number, size: Gun['size'], code: string, kg: number): Gun {
  const vulcan = name.startsWith('V');
  const id = name.toLowerCase().replace('?', 'unnamed');
  const calibre = CALIBRES[name.replace(/\D/g, '')];
  return {
    id,
    name,
    vulcan,
    calibre,
    multiplier,
    rate: RATES[vulcan ? 'vulcan' : 'plain'],
    ammunition,
    size,
    code,
    kg,
  };
}

export const GUNS: readonly Gun[] = [
  gun('MG-3', 1, 100, [40, 10, 10], 'D2', 15),
  gun('MG-4', 1.5, 100, [50, 15, 15], 'E3', 30),
  gun('MG-5', 2, 100, [70, 15, 15], 'G3', 40),
  gun('MG-8', 3, 150, [90, 20, 20], 'I4', 90),
  gun('MG-10', 4, 200, [120, 25, 25], 'L5', 120),
  gun('VMG-3', 1, 200, [40, 15, 15], 'D3', 30),
  gun('VMG-4', 1.5, 200, [60, 20, 20], 'F4', 50),
  gun('VMG-5', 2, 200, [70, 20, 20], 'G4', 70),
  gun('VMG-8', 3, 300, [90, 25, 25], 'I5', 120),
  gun('VMG-?', 4, 400, [120, 30, 30], 'L6', 150),
];

export interface GunOption {
  readonly id: 'H' | 'R' | 'M';
  readonly name: string;
  readonly vulcan: boolean;
  readonly multiplier?: number;
  readonly rate?: number;
  readonly kg?: number;
  readonly heavierPercent?: number;
}

export const GUN_OPTIONS: readonly GunOption[] = [
  { id: 'H', name: 'High velocity', vulcan: false, multiplier: 0.5, kg: 1 },
  { id: 'R', name: 'Rapid fire', vulcan: false, rate: 15, kg: 2 },
  { id: 'M', name: 'Military', vulcan: true, multiplier: 0.5, rate: 40, heavierPercent: 20 },
];

export const optionsFor = ({ vulcan }: Gun): GunOption[] => GUN_OPTIONS.filter((option) => option.vulcan === vulcan);

const fit = (base: Gun, { id, multiplier = 0, rate = base.rate, kg = 0, heavierPercent = 0 }: GunOption): Gun => ({
  ...base,
  name: `${base.name}+${id}`,
  multiplier: base.multiplier + multiplier,
  rate,
  kg: base.kg + kg + (base.kg * heavierPercent) / 100,
});

/** A gun with those of the options that fit it. */
export function buildGun(id: string, options: readonly GunOption['id'][] = []): Gun {
  const base = GUNS.find((each) => each.id === id);
  if (!base) throw new RangeError(`There is no gun called ${id}`);
  return optionsFor(base)
    .filter((option) => options.includes(option.id))
    .reduce(fit, base);
}

export const bulletDamage = ({ multiplier }: Gun): number => POINTS_A_BULLET * multiplier;
