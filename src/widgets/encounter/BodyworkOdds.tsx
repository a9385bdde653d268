import type { JSX } from 'preact';
import type { Dice } from '../../dice/dice.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import type { Attack } from '../../rules/combat/attack.ts';
import { bodyworkDamage } from '../../rules/combat/damage.ts';
import { startMishap } from '../../rules/vehicles/mishap.ts';
import { stateOf, VEHICLE_STATES, type Vehicle } from '../../rules/vehicles/vehicle.ts';
import { OddsBars } from '../../ui/OddsBars.tsx';

/** The state that one hit leaves a vehicle in. */
export function BodyworkOdds({ attack, vehicle }: { readonly attack: Attack; readonly vehicle: Vehicle }): JSX.Element {
  const states = odds((dice: Dice) => stateOf(startMishap(vehicle, bodyworkDamage(attack, dice)).vehicle).id);
  return (
    <>
      <p class="note">After one hit, and before any crash that follows.</p>
      <OddsBars
        rows={VEHICLE_STATES.map(({ id, name }) => ({
          label: name,
          name: id,
          chance: chanceOf(states, (state) => state === id),
        }))}
      />
    </>
  );
}
