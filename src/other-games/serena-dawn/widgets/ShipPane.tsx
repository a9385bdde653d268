import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { chanceOf } from '../../../dice/odds.ts';
import { figure, signed } from '../../../text/format.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { OddsBars } from '../../../ui/OddsBars.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Select } from '../../../ui/Select.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { Working } from '../../../ui/Working.tsx';
import { binder } from '../../binder.ts';
import {
  firepowerOf,
  foeOf,
  gunneryTerms,
  NEXT_ROUND,
  pilotingTerms,
  type Ship,
  type Side,
  STANCES,
  salvoOdds,
} from '../rules/battle.ts';
import { isDamaged } from '../rules/ship-damage.ts';
import { type Battle, BOUNDS } from './battle-kind.ts';

const EDGES = [
  { id: 'attack', name: 'Attack' },
  { id: 'defence', name: 'Defence' },
] as const;

interface Props {
  readonly battle: Battle;
  readonly side: Side;
  readonly change: (changes: Partial<Ship>) => void;
}

/** One ship: its orders for the round, the odds of its attack, and its figures. */
export function ShipPane({ battle: { ships, criticals }, side, change }: Props): JSX.Element {
  const ship = ships[side];
  const bind = binder(ship, change);
  const salvo = useMemo(
    () => salvoOdds(ships, side, criticals),
    [JSON.stringify([ships.map((each) => ({ ...each, name: '' })), criticals])],
  );
  return (
    <fieldset class="field">
      <legend>
        <b>{ship.name || `Ship ${side + 1}`}</b>
      </legend>
      <div class="stack">
        <Readout label="Firepower to the foe’s DF" name="ratio" unit="to 1">
          {figure(Math.floor(firepowerOf(ship) / ships[foeOf(side)].defence))}
        </Readout>
        <OddsBars
          rows={[
            { label: 'Hits', name: 'hits', chance: chanceOf(salvo, ({ hit }) => hit) },
            { label: 'Does damage', name: 'damages', chance: chanceOf(salvo, isDamaged) },
            { label: 'Heavy result', name: 'heavy', chance: chanceOf(salvo, ({ heavy }) => heavy > 0) },
          ]}
        />
        <Select label="Stance" options={STANCES} {...bind('stance')} />
        <Choice label="Spend a win at Tactics on" options={EDGES} {...bind('edge')} />
        <div>
          <Working label="To hit" terms={gunneryTerms(ship)} />
          <Working label="To evade" terms={pilotingTerms(ship)} />
        </div>
        <Fold title="Ship and crew" hint={`FP ${figure(ship.firepower)}, DF ${figure(ship.defence)}`}>
          <TextField label="Name" {...bind('name')} />
          <NumberField label="Firepower" step={10} {...BOUNDS.firepower} {...bind('firepower')} />
          <NumberField label="Ship size" step={1000} {...BOUNDS.size} {...bind('size')} />
          <div class="fields">
            <NumberField label="Defence factor" {...BOUNDS.defence} {...bind('defence')} />
            <NumberField label="Manoeuvre" modifier {...BOUNDS.modifier} {...bind('manoeuvre')} />
            <NumberField label="Results die" modifier {...BOUNDS.modifier} {...bind('dieModifier')} />
            <NumberField label="Tactics" {...BOUNDS.skill} {...bind('tactics')} />
            <NumberField label="Gunnery" {...BOUNDS.skill} {...bind('gunnery')} />
            <NumberField label="Piloting" {...BOUNDS.skill} {...bind('piloting')} />
          </div>
          <div>
            <Toggle label="Civilian ship" {...bind('civilian')} />
            <Toggle label={`Pilot’s critical last round (${signed(NEXT_ROUND.evaded)})`} {...bind('evaded')} />
            <Toggle label={`Gunner’s blunder last round (${signed(NEXT_ROUND.fumbled)})`} {...bind('fumbled')} />
          </div>
        </Fold>
      </div>
    </fieldset>
  );
}
