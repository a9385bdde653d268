export const SECTORS_A_TURN = 3;
export const CAR = { width: 2, length: 4 } as const;
export const TIGHTEST_RADIUS = 5;
export const KPH_A_METRE = 10;

/** Metres to a centimetre of table: the scale that the book states, and the one that its examples use. */
export const SCALE = { stated: 2, examples: 1 } as const;

export const STEERING = [
  { id: 'left', name: 'Left', sign: -1 },
  { id: 'straight', name: 'Straight', sign: 0 },
  { id: 'right', name: 'Right', sign: 1 },
] as const;

/** What a driver declares for a sector. The radius counts only on a bend. */
export interface Motion {
  readonly speed: number;
  readonly steering: (typeof STEERING)[number]['id'];
  readonly radius: number;
}

export interface Arc {
  readonly metres: number;
  readonly degrees: number;
  readonly forward: number;
  readonly across: number;
}

/** Metres east and north of the start, and degrees clockwise from north. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

export const START: Pose = { x: 0, y: 0, heading: 0 };

const RADIAN = 180 / Math.PI;

export const metresMoved = (speed: number): number => speed / KPH_A_METRE;

export const onTable = (metres: number, scale: number = SCALE.stated): number => metres / scale;

const sideOf = (motion: Motion): number => STEERING.find(({ id }) => id === motion.steering)?.sign ?? 0;

export function arcOf({ speed, steering, radius }: Motion): Arc {
  const metres = metresMoved(speed);
  if (steering === 'straight') return { metres, degrees: 0, forward: metres, across: 0 };
  const angle = metres / radius;
  return { metres, degrees: angle * RADIAN, forward: radius * Math.sin(angle), across: radius * (1 - Math.cos(angle)) };
}

/** Where a car stands after a sector, or after that share of one. */
export function moveAlong({ x, y, heading }: Pose, motion: Motion, share = 1): Pose {
  const { degrees, forward, across } = arcOf({ ...motion, speed: motion.speed * share });
  const side = sideOf(motion);
  const [sin, cos] = [Math.sin(heading / RADIAN), Math.cos(heading / RADIAN)];
  return {
    x: x + forward * sin + side * across * cos,
    y: y + forward * cos - side * across * sin,
    heading: heading + side * degrees,
  };
}

/** The turn and sector that follow this many sectors, each counted from 1. */
export const clockAfter = (sectors: number): { turn: number; sector: number } => ({
  turn: Math.floor(sectors / SECTORS_A_TURN) + 1,
  sector: (sectors % SECTORS_A_TURN) + 1,
});
