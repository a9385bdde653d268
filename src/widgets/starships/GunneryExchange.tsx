import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { usableLevel } from '../../rules/character/levels.ts';
import { longestRange } from '../../rules/combat/range.ts';
import { type Exchange, exchange } from '../../rules/starships/exchange.ts';
import { defences } from '../../rules/starships/ship-defence.ts';
import { describeAim, describeStrike } from '../../rules/starships/ship-reports.ts';
import { type ShipWeaponId, shipWeapon } from '../../rules/starships/ship-weapons.ts';
import { aim } from '../../rules/starships/shot.ts';
import { shipName } from '../../rules/starships/starship.ts';
import { shotOdds } from '../../rules/starships/strike.ts';
import { bearing, endShipRound, HELM, type Vessel, workingOn } from '../../rules/starships/vessel.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { count, figure } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { Roller } from '../roller/Roller.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import { FacingDiagram } from './FacingDiagram.tsx';
import { shotRows } from './shot-rows.ts';
import { useFleet } from './use-fleet.ts';
import { useSide } from './use-side.ts';
import { VesselGauge } from './VesselGauge.tsx';
import './gunnery.css';

const GUNNER = 1;

function describe({ struck, target }: Exchange): string {
  if (!struck?.penetration) return struck ? 'Evaded' : 'Miss';
  if (target.fate) return `The ${shipName(target.design)} is lost`;
  const { damage, critical } = struck.penetration;
  return damage > 0 ? `${critical ? 'Critical hit' : 'Hit'}: ${damage} to the hull` : 'Stopped by the armour';
}

function story({ roll, shot, struck }: Exchange): string[] {
  const flight = shot?.roundsLeft ? [`It arrives ${count(shot.roundsLeft, 'round')} later.`] : [];
  return [...(roll ? [describeAim(roll)] : []), ...flight, ...(struck ? describeStrike(struck) : [])];
}

/** Two ships trade shots, and keep their damage. Each shot is a round of its own. */
export function GunneryExchange(): JSX.Element {
  const rules = useHouseRules();
  const fleet = useFleet();
  const character = useReaderCharacter();
  const [replying, setReplying] = useState(false);
  // The reader is aboard the first ship: at the guns when she fires, and at the helm when she is fired on.
  const [gunner, helmsman] = replying ? [undefined, character] : [character];
  const { values, bind } = useForm({
    weapon: 'heavy-laser' as ShipWeaponId,
    distance: 3000,
    fire: (gunner && usableLevel(gunner, 'starship-weapons', rules)) ?? 7,
    helmsman: (helmsman && usableLevel(helmsman, 'starship-helmsman', rules)) ?? 6,
    actions: 1,
    conditions: 0,
  });
  const ours = useSide(fleet, fleet.own ?? 'gunboat', 'fore');
  const theirs = useSide(fleet, 'raider', 'underside');
  const [from, to] = replying ? [theirs, ours] : [ours, theirs];
  const [fights, setFights] = useState(0);
  const restart = (): void => {
    ours.keep();
    theirs.keep();
    setFights(fights + 1);
  };

  const readied = (vessel: Vessel): Vessel => ({
    ...vessel,
    crew: vessel.crew.map((hand, at) => ({ ...hand, level: at === HELM ? values.helmsman : values.fire })),
  });
  const attacker = readied(endShipRound(from.vessel));
  const target = readied(endShipRound(to.vessel));
  const { facing } = to.values;
  const ready = new Map(
    bearing(attacker, from.values.facing).map((at) => [attacker.mounts[at]?.weapon as ShipWeaponId, at]),
  );
  const [weapon = values.weapon] = ready.has(values.weapon) ? [] : ready.keys();
  const order = { ...values, mount: ready.get(weapon) ?? -1, gunner: GUNNER };
  const aimed = target.fate ? undefined : aim(attacker, target, order, rules);
  const against = aimed ? defences(target, aimed.shot, rules) : [];
  const chances = useMemo(
    () => aimed && shotOdds(aimed, target, facing, rules),
    [JSON.stringify([aimed, against]), to.vessel, facing, rules],
  );

  const reach = longestRange(shipWeapon(weapon).range);
  const hindrance = (): string => {
    if (attacker.fate || target.fate) return 'The fight is over. Start again for another.';
    if (ready.size === 0) return `No ${from.values.facing} weapon can fire. Turn another facing to the enemy.`;
    return values.distance > reach
      ? `Out of range: this weapon reaches ${figure(reach)} km.`
      : 'The gunner is out of action.';
  };

  return (
    <Widget title="Gunnery exchange" class="gunnery">
      <div class="panes">
        {[ours, theirs].map((side) => (
          <div class="stack">
            <Select
              label={side === from ? 'Firing ship' : 'Target ship'}
              options={fleet.options}
              {...side.bind('ship')}
            />
            <FacingDiagram
              label={side === from ? 'Fires from' : 'Is hit on'}
              note={(id) =>
                side === from ? count(workingOn(side.vessel, id).length, 'weapon') : `armour ${side.vessel.armour[id]}`
              }
              {...side.bind('facing')}
            />
            <VesselGauge vessel={side.vessel} name={side === from ? 'attacker-hull' : 'target-hull'} />
          </div>
        ))}
      </div>
      <div class="panes">
        <Select
          label="Weapon"
          options={ready.size > 0 ? [...ready.keys()].map(shipWeapon) : [{ id: weapon, name: 'None bears' }]}
          {...bind('weapon')}
          value={weapon}
        />
        <NumberField label="Distance" unit="km" min={0} max={100_000} step={500} {...bind('distance')} />
      </div>
      <Fold title="Crew and conditions" hint={`Fire ${values.fire}, Helmsman ${values.helmsman}`}>
        <div class="fields">
          <NumberField label="Gunner’s Fire" min={0} max={30} {...bind('fire')} />
          <NumberField label="Target’s Helmsman" min={0} max={30} {...bind('helmsman')} />
          <NumberField label="Gunner’s actions" min={1} max={10} {...bind('actions')} />
          <NumberField label="Conditions" min={-30} max={30} modifier {...bind('conditions')} />
        </div>
      </Fold>
      {aimed && chances ? (
        <>
          <div>
            <Working label="To hit" terms={aimed.terms} />
            {against.map(({ name, terms }) => (
              <Working label={name} terms={terms} />
            ))}
            {against.length === 0 && <p class="working">No dodge is possible.</p>}
          </div>
          <OddsBars rows={shotRows(chances)} />
        </>
      ) : (
        <p class="problem" role="status">
          {hindrance()}
        </p>
      )}
      <Roller
        title={`${shipName(attacker.design)} fires: ${shipWeapon(weapon).name.toLowerCase()}`}
        action="Fire"
        disabled={!aimed}
        inputs={[values, from.values, to.values, rules, fights]}
        rule={(dice) => exchange(attacker, target, order, facing, rules, dice)}
        describe={describe}
        onRoll={({ result }) => {
          from.keep(result.attacker);
          to.keep(result.target);
        }}
      >
        {(result) => story(result).map((line) => <p>{line}</p>)}
      </Roller>
      <div class="actions no-print">
        <Button onClick={() => setReplying(!replying)}>Return fire</Button>
        <Button kind="quiet" disabled={!ours.damaged && !theirs.damaged} onClick={restart}>
          Start again
        </Button>
      </div>
    </Widget>
  );
}
