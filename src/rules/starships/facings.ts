/** The six faces of a ship. `critical` is what a hit there adds to the roll on the critical table. */
export const FACINGS = [
  { id: 'fore', name: 'Fore', critical: 4 },
  { id: 'aft', name: 'Aft', critical: -2 },
  { id: 'port', name: 'Port', critical: 2 },
  { id: 'starboard', name: 'Starboard', critical: 2 },
  { id: 'upper', name: 'Upper', critical: 3 },
  { id: 'underside', name: 'Underside', critical: 3 },
] as const;

export type Facing = (typeof FACINGS)[number];
export type FacingId = Facing['id'];
export type ByFacing<T> = Readonly<Record<FacingId, T>>;

export const FACING_IDS: readonly FacingId[] = FACINGS.map(({ id }) => id);

export const facingOf = (id: FacingId): Facing => FACINGS.find((facing) => facing.id === id) as Facing;

export const byFacing = <T>(value: (id: FacingId, at: number) => T): ByFacing<T> =>
  Object.fromEntries(FACING_IDS.map((id, at) => [id, value(id, at)])) as ByFacing<T>;
