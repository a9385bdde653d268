import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeFormula } from '../../dice/formula.ts';
import { totalOf } from '../../dice/working.ts';
import type { Action } from '../../rules/encounter/actions.ts';
import type { Ship } from '../../rules/encounter/combatants.ts';
import { turnOf } from '../../rules/encounter/fight.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { bearingOf, fireOrder, freeGunners } from '../../rules/encounter/space.ts';
import { defences } from '../../rules/starships/ship-defence.ts';
import { SHIP_WEAPONS } from '../../rules/starships/ship-weapons.ts';
import { aim } from '../../rules/starships/shot.ts';
import { shotOdds } from '../../rules/starships/strike.ts';
import { bearing } from '../../rules/starships/vessel.ts';
import { count, figure, percent } from '../../text/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Working } from '../../ui/Working.tsx';
import { RangePicker } from '../attack/RangePicker.tsx';
import { shotRows } from '../starships/shot-rows.ts';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';
import '../attack/attack.css';

interface Props extends TrackerProps {
  readonly ship: Ship;
  readonly target: Ship;
  readonly onDistance: (kilometres: number) => void;
}

/** The weapons that bear, the range, and the odds of the next shot. */
export function FireForm({ tracker, ship, target, onDistance }: Props): JSX.Element {
  const scope = turnOf(tracker.fight);
  const { rules } = tracker.fight;
  const { vessel, volleys } = ship;
  const { facing, distance } = bearingOf(ship, target);
  const ready = bearing(vessel, facing).map((at) => vessel.mounts[at]?.weapon);
  const [weapon, weapons] = usePick(
    SHIP_WEAPONS.filter(({ id }) => ready.includes(id)).map((each) => {
      const number = ready.filter((id) => id === each.id).length;
      return {
        ...each,
        name: `${number > 1 ? `${number} × ` : ''}${each.name}${each.damage ? `, ${writeFormula(each.damage)}` : ''}`,
      };
    }),
    undefined,
    scope,
  );
  const [gunner, gunners] = usePick(
    freeGunners(ship).map((id) => ({ id, name: vessel.crew[id]?.name ?? '' })),
    undefined,
    scope,
  );
  const { values, bind } = useForm({ modifier: 0 }, scope);
  const volley = useForm({ actions: 1 }, `${scope} ${gunner?.id}`);

  const action: Action<'fire'> | undefined = weapon &&
    gunner && { do: 'fire', target: target.id, weapon: weapon.id, gunner: gunner.id, ...volley.values, ...values };
  const aimed = action && aim(vessel, target.vessel, fireOrder(ship, target, action), rules);
  const struck = bearingOf(target, ship).facing;
  const odds = useMemo(
    () => aimed && shotOdds(aimed, target.vessel, struck, rules),
    [JSON.stringify(aimed), target.vessel, struck, rules],
  );
  const declared = gunner && volleys[gunner.id]?.actions;
  const actions = declared ?? volley.values.actions;

  if (!action || !weapon) {
    const reason = weapon
      ? 'No gunner is free to fire again this round.'
      : `No ${facing} weapon is left to fire this round.`;
    return (
      <p class="note">
        {reason} {weapon ? 'End the turn.' : 'Show another facing, or end the turn.'}
      </p>
    );
  }
  return (
    <>
      <div class="enc-guns">
        <Choice label="Weapons that bear" {...weapons} />
      </div>
      <RangePicker short={weapon.range} unit="km" value={distance} onChange={onDistance} />
      {aimed && (
        <div class="enc-sums">
          <Working label="To hit" terms={aimed.terms} />
          {defences(target.vessel, aimed.shot, rules).map(({ name, terms }) => (
            <Working label={name} terms={terms} />
          ))}
          {aimed.shot.roundsLeft > 0 && <p class="note">It will arrive in {count(aimed.shot.roundsLeft, 'round')}.</p>}
        </div>
      )}
      <Take tracker={tracker} action={action} label="Fire" kind="primary" warn>
        <Readout label="Needs" name="target">
          {figure(totalOf(aimed?.terms ?? []))}
        </Readout>
        <Readout label="Lands" name="lands">
          {percent(odds?.lands ?? 0)}
        </Readout>
        <Readout label="Damages" name="damages">
          {percent(odds?.damages ?? 0)}
        </Readout>
      </Take>
      <Fold title="Gunner" hint={`${gunner?.name}, ${count(actions, 'weapon')}`}>
        <div class="pair">
          <Select label="Who fires" {...gunners} />
          <NumberField
            label="Weapons they fire"
            min={declared ?? LIMITS.actions.min}
            max={declared ?? LIMITS.actions.max}
            {...volley.bind('actions')}
            value={actions}
          />
          <NumberField label="Conditions" {...LIMITS.modifier} modifier {...bind('modifier')} />
        </div>
      </Fold>
      {odds && (
        <Fold title="Odds" hint="critical hit, ship lost">
          <OddsBars rows={shotRows(odds)} />
        </Fold>
      )}
    </>
  );
}
