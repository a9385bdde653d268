import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cargoTerms } from '../../rules/starships/design.ts';
import type { FacingId } from '../../rules/starships/facings.ts';
import { SHIP_WEAPONS } from '../../rules/starships/ship-weapons.ts';
import { countOf, DRAFT_LIMITS, weaponsOn, withBattery } from '../../rules/starships/starship.ts';
import { count, figure, signed } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Working } from '../../ui/Working.tsx';
import { FacingDiagram } from './FacingDiagram.tsx';
import type { StepProps } from './use-ship-draft.ts';
import { GLYPHS } from './weapon-glyphs.ts';

export function WeaponsStep({ draft: { value: ship, change } }: StepProps): JSX.Element {
  const [facing, setFacing] = useState<FacingId>('fore');
  const armament = (id: FacingId): string => {
    const { length } = weaponsOn(ship, id);
    return length > 0 ? count(length, 'weapon') : 'unarmed';
  };
  return (
    <>
      <FacingDiagram label="Facing to arm" value={facing} onChange={setFacing} note={armament} />
      <div class="ship-racks">
        {SHIP_WEAPONS.map(({ id, name, damage, cost, tons }) => (
          <div>
            <svg class="drawing" viewBox="-6 -16 12 17" aria-hidden="true">
              <path class="warm" d={GLYPHS[id]} transform="rotate(-90)" />
            </svg>
            <p>
              {name}{' '}
              <small>
                {damage ? `DV ${signed(damage.modifier)}` : 'Navy'} · {tons} t · {figure(cost)}
              </small>
            </p>
            <NumberField
              bare
              label={`${name}, ${facing}`}
              min={0}
              max={DRAFT_LIMITS.count}
              value={countOf(ship, id, facing)}
              onChange={(fitted) => change((latest) => withBattery(latest, { weapon: id, facing, count: fitted }))}
            />
          </div>
        ))}
      </div>
      <Working label="Tons left" terms={cargoTerms(ship)} />
    </>
  );
}
