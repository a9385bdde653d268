/** A ship's direction in degrees: its turn in the level plane, then its climb out of it. */
export interface Heading {
  readonly turn: number;
  readonly climb: number;
}

const degrees = (angle: number): string => String(angle).padStart(3, '0');

/** As a helmsman calls it: "256 by 075". */
export const writeHeading = ({ turn, climb }: Heading): string => `${degrees(turn)} by ${degrees(climb)}`;
