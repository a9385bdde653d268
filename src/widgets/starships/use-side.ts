import { useMemo, useState } from 'preact/hooks';
import type { FacingId } from '../../rules/starships/facings.ts';
import { commission, type Vessel } from '../../rules/starships/vessel.ts';
import { type Form, useForm } from '../../ui/use-form.ts';
import type { Fleet } from './use-fleet.ts';

export interface Side extends Form<{ ship: string; facing: FacingId }> {
  readonly vessel: Vessel;
  readonly damaged: boolean;
  /** Keeps the ship as a shot left her. With nothing, she is made new again. */
  readonly keep: (vessel?: Vessel) => void;
}

/** One ship of a duel: which she is, the facing that she shows the enemy, and the state that she is in. */
export function useSide(fleet: Fleet, ship: string, facing: FacingId): Side {
  const form = useForm({ ship, facing });
  const design = fleet.ship(form.values.ship);
  const fresh = useMemo(() => commission(design), [design]);
  const [kept, keep] = useState<Vessel>();
  const damaged = kept?.design === design;
  return { ...form, vessel: damaged ? kept : fresh, damaged, keep };
}
