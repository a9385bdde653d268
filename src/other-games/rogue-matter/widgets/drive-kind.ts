import * as v from 'valibot';
import type { Kind } from '../../../saves/envelope.ts';
import { whole } from '../../../saves/whole.ts';
import { type Cell, HANDLING, type HandlingId, KNOWN_CELL } from '../rules/control.ts';
import { type Motion, SCALE, STEERING, TIGHTEST_RADIUS } from '../rules/movement.ts';
import { BOUNDS } from './bounds.ts';

export interface Drive {
  readonly name: string;
  readonly handling: HandlingId;
  readonly scale: number;
  /** How the car was moving before the first sector. */
  readonly start: Motion;
  readonly sectors: readonly Motion[];
  readonly next: Motion;
  /** The reader's own control table. */
  readonly cells: readonly Cell[];
}

export const EXAMPLE_DRIVE: Drive = {
  name: 'Rogue Matter drive',
  handling: 'medium',
  scale: SCALE.stated,
  start: { speed: KNOWN_CELL.speed, steering: 'straight', radius: TIGHTEST_RADIUS },
  sectors: [],
  next: { speed: KNOWN_CELL.speed, steering: 'right', radius: KNOWN_CELL.radius },
  cells: [KNOWN_CELL],
};

const motion = v.object({
  speed: whole(BOUNDS.speed),
  steering: v.picklist(STEERING.map(({ id }) => id)),
  radius: whole(BOUNDS.radius),
});
const mark = whole({ min: 0, max: 10_000 });

export const DRIVE: Kind<Drive> = {
  id: 'rogue-matter/movement',
  schema: v.object({
    name: v.string(),
    handling: v.picklist(HANDLING.map(({ id }) => id)),
    scale: v.picklist(Object.values(SCALE)),
    start: motion,
    sectors: v.array(motion),
    next: motion,
    cells: v.array(v.object({ speed: mark, radius: mark, chance: whole(BOUNDS.chance) })),
  }) as v.GenericSchema<Drive, unknown>,
};
