import type { Starship } from '../../rules/starships/starship.ts';
import { TRADER } from '../../rules/starships/stock-ships.ts';
import { KIND } from '../../saves/starship-schema.ts';
import { type Draft, useDraft } from '../../state/draft.ts';
import type { Bound } from '../../ui/use-form.ts';

export interface ShipDraft extends Draft<Starship> {
  readonly bind: <K extends keyof Starship>(key: K) => Bound<Starship[K]>;
}

/** What every part of the designer is given. */
export interface StepProps {
  readonly draft: ShipDraft;
}

/** The one design that the tool and every step of the chapter work on. */
export function useShipDraft(): ShipDraft {
  const draft = useDraft(KIND, TRADER);
  return {
    ...draft,
    bind: (key) => ({ value: draft.value[key], onChange: (value) => draft.change({ [key]: value }) }),
  };
}
