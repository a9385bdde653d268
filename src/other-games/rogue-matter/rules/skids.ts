import { metresMoved } from './movement.ts';

export const QUARTER_TURN = 90;
export const METRES_A_QUARTER_FLIP = 2;
export const SLIDE = { most: 45, tStop: 90, reverse: 180, reverseLoss: 50 } as const;

export const SLOWING = { spin: 10, rollover: 15, 't-stop': 30 } as const;

export type SkidKind = keyof typeof SLOWING;

/** A car that is out of its driver's hands, at the end of a sector. */
export interface Skid {
  readonly kind: SkidKind;
  readonly sectors: number;
  readonly speed: number;
  readonly metres: number;
  /** Quarter turns of a spin or a T-stop, or quarter flips of a rollover. */
  readonly quarters: number;
}

function nextSector({ kind, sectors, speed, metres }: Skid): Skid {
  const travelled = Number((metres + metresMoved(speed)).toFixed(6));
  const quarters = { spin: sectors + 1, rollover: travelled / METRES_A_QUARTER_FLIP, 't-stop': 1 }[kind];
  return { kind, sectors: sectors + 1, speed: Math.max(0, speed - SLOWING[kind]), metres: travelled, quarters };
}

/** The car as the skid begins, and after each sector until it stops. */
export function skidFrom(kind: SkidKind, speed: number): Skid[] {
  let skid: Skid = { kind, sectors: 0, speed, metres: 0, quarters: 0 };
  const steps = [skid];
  while (skid.speed > 0) {
    skid = nextSector(skid);
    steps.push(skid);
  }
  return steps;
}

export const canRecover = ({ kind, sectors, speed, quarters }: Skid): boolean =>
  kind === 'spin' && sectors > 0 && speed > 0 && quarters % 4 === 0;

/** How far the car has turned or flipped. A rollover that has stopped falls off its side. */
export const degreesOf = ({ kind, speed, quarters }: Skid): number =>
  (kind === 'rollover' && speed === 0 ? Math.round(quarters / 2) * 2 : quarters) * QUARTER_TURN;

export const restsOn = (skid: Skid): 'wheels' | 'roof' => (degreesOf(skid) % 360 === 0 ? 'wheels' : 'roof');

/** The two speeds that the book offers a driver who has swung the car right round. */
export const reversedSpeeds = (speed: number): { half: number; lowest: number } => ({
  half: speed / 2,
  lowest: Math.max(0, speed - SLIDE.reverseLoss),
});
