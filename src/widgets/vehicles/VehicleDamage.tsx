import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Dice } from '../../dice/dice.ts';
import { rollFormula, writeFormula } from '../../dice/formula.ts';
import { chanceOf } from '../../dice/odds.ts';
import { BOUNDS } from '../../rules/character/bounds.ts';
import { usableLevel } from '../../rules/character/levels.ts';
import { HEAVY_WEAPONS, type HeavyWeaponId, heavyWeapon } from '../../rules/vehicles/heavy-weapons.ts';
import {
  describeMishap,
  impactDamage,
  type Mishap,
  type OccupantHarm,
  occupantHarm,
  strikeVehicle,
} from '../../rules/vehicles/mishap.ts';
import { mishapOdds } from '../../rules/vehicles/mishap-odds.ts';
import { VEHICLES, type VehicleId, vehicleModel } from '../../rules/vehicles/models.ts';
import { atSpeed, isDestroyed, stateOf, topSpeed, VEHICLE_STATES, vehicleOf } from '../../rules/vehicles/vehicle.ts';
import { afterHarm, type Victim } from '../../rules/wounds/damage.ts';
import { COLLISION_STEP_KPH } from '../../rules/wounds/hazards.ts';
import { describeHealth } from '../../rules/wounds/health.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { describeSkillRoll } from '../dice/describe-skill-roll.ts';
import { Roller } from '../roller/Roller.tsx';
import { useVictim } from '../wounds/use-victim.ts';
import { WoundOdds } from '../wounds/WoundOdds.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import { VehicleGauge } from './VehicleGauge.tsx';

type Cause = HeavyWeaponId | 'obstacle' | 'head-on';

const CAUSES: readonly { id: Cause; name: string }[] = [
  ...HEAVY_WEAPONS,
  { id: 'obstacle', name: 'Collision' },
  { id: 'head-on', name: 'Head-on collision' },
];

interface Result {
  readonly mishap: Mishap;
  readonly harm: OccupantHarm;
  readonly occupant: Victim;
}

const Aftermath = ({ mishap: { blows, control }, harm, occupant }: Result): JSX.Element => (
  <>
    {blows.map((terms, at) => (
      <>
        <Working label={at ? 'Crash' : 'Vehicle'} terms={terms} />
        {at === 0 && control && <p>Control roll. {describeSkillRoll(control)}.</p>}
      </>
    ))}
    {harm.terms.length > 0 && <Working label="Occupant" terms={harm.terms} />}
    <p>
      The occupant: <output name="occupant">{describeHealth(occupant)}</output>.
    </p>
  </>
);

/** One vehicle that keeps its damage from hit to hit, and a fresh occupant each time. */
export function VehicleDamage(): JSX.Element {
  const rules = useHouseRules();
  const character = useReaderCharacter();
  const { victim, strength } = useVictim();
  const { values, bind } = useForm({
    id: 'wheeler' as VehicleId,
    cause: 'heavy-laser' as Cause,
    kph: 40,
    oncoming: 40,
    driver: undefined as number | undefined,
  });
  const [damage, setDamage] = useState(0);
  const [repairs, setRepairs] = useState(0);
  const repair = (): void => {
    setDamage(0);
    setRepairs(repairs + 1);
  };

  const { cause } = values;
  const model = vehicleModel(values.id);
  const vehicle = atSpeed({ ...vehicleOf(model), damage }, values.kph);
  const driver = values.driver ?? (character && usableLevel(character, model.skill, rules)) ?? 6;
  const collision = cause === 'obstacle' || cause === 'head-on';
  const formula = collision
    ? impactDamage(vehicle.kph, cause === 'head-on' ? values.oncoming : 0)
    : heavyWeapon(cause).damage;
  const threat = { vehicle, damage: formula, collision, driver, occupant: victim };
  const { mishaps, occupant } = useMemo(() => mishapOdds(threat, rules), [JSON.stringify(threat), rules]);

  const rule = (dice: Dice): Result => {
    const mishap = strikeVehicle(vehicle, { damage: rollFormula(formula, dice, 'Damage'), collision }, driver, dice);
    const harm = occupantHarm(mishap, rules, dice);
    return { mishap, harm, occupant: afterHarm(victim, harm, dice) };
  };
  const speed = { unit: 'kph', min: 0, step: COLLISION_STEP_KPH };

  return (
    <Widget title="Vehicle damage">
      <VehicleGauge vehicle={vehicle} />
      <div class="fields">
        <Select
          label="Vehicle"
          broad
          options={VEHICLES}
          value={values.id}
          onChange={(id) => {
            bind('id').onChange(id);
            repair();
          }}
        />
        <Select label="Hit by" broad options={CAUSES} {...bind('cause')} />
        <NumberField label="Speed" {...speed} max={topSpeed(vehicle)} {...bind('kph')} value={vehicle.kph} />
        {cause === 'head-on' ? (
          <NumberField key="oncoming" label="Oncoming" {...speed} max={5000} {...bind('oncoming')} />
        ) : (
          <NumberField label="Drive or Pilot" min={0} max={BOUNDS.level.max} {...bind('driver')} value={driver} />
        )}
      </div>
      <p class="caption">Odds for the next hit</p>
      <OddsBars
        rows={[
          ...VEHICLE_STATES.map((state) => ({
            label: state.name,
            name: state.id,
            chance: chanceOf(mishaps, (mishap) => stateOf(mishap.vehicle) === state),
          })),
          { label: 'Crashes', name: 'crashes', chance: chanceOf(mishaps, ({ crash }) => Boolean(crash)) },
          { label: 'Explodes', name: 'explodes', chance: chanceOf(mishaps, ({ blast }) => Boolean(blast)) },
        ]}
      />
      <Fold title="Odds for someone aboard">
        <WoundOdds outcomes={occupant} />
        <div class="fields">
          <NumberField label="Strength" {...strength} />
        </div>
      </Fold>
      <Roller
        title={model.name}
        action={formula.count > 0 ? `Roll ${writeFormula(formula)}` : 'No damage'}
        inputs={[values, victim, rules, repairs]}
        disabled={isDestroyed(vehicle) || formula.count === 0}
        rule={rule}
        describe={({ mishap }) => describeMishap(mishap)}
        onRoll={({ result }) => setDamage(result.mishap.vehicle.damage)}
      >
        {Aftermath}
      </Roller>
      <div class="actions no-print">
        <Button kind="quiet" disabled={damage === 0} onClick={repair}>
          Repair the vehicle
        </Button>
      </div>
    </Widget>
  );
}
