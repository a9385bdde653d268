import type { JSX } from 'preact';
import { armourLeft, spreadEvenly } from '../../rules/starships/design.ts';
import { byFacing, FACINGS } from '../../rules/starships/facings.ts';
import { armourAllowance } from '../../rules/starships/size.ts';
import { DRAFT_LIMITS } from '../../rules/starships/starship.ts';
import { figure } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import type { StepProps } from './use-ship-draft.ts';

export function ArmourStep({ draft: { value: ship, change } }: StepProps): JSX.Element {
  const plate = (points: object): void => change((latest) => ({ ...latest, armour: { ...latest.armour, ...points } }));
  return (
    <>
      <div class="pair">
        {FACINGS.map(({ id, name }) => (
          <NumberField
            label={`${name} armour`}
            min={0}
            max={DRAFT_LIMITS.armour}
            value={ship.armour[id]}
            onChange={(points) => plate({ [id]: points })}
          />
        ))}
      </div>
      <div class="actions ship-budget">
        <Readout label="Points left" name="armour-left" unit={`of ${armourAllowance(ship.length)}`}>
          {figure(armourLeft(ship))}
        </Readout>
        <Button onClick={() => change(spreadEvenly)}>Spread evenly</Button>
        <Button kind="quiet" label="Clear armour" onClick={() => plate(byFacing(() => 0))}>
          Clear
        </Button>
      </div>
    </>
  );
}
