import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useDraft } from '../../../state/draft.ts';
import { logRoll } from '../../../state/roll-log.ts';
import { count, figure, signed } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { binder, toggled } from '../../binder.ts';
import { DraftBar } from '../../DraftBar.tsx';
import { layersOf } from '../rules/armour.ts';
import { buildGun, bulletDamage, GUNS, optionsFor } from '../rules/guns.ts';
import { type Burst, chanceTerms, fireBurst } from '../rules/shooting.ts';
import { ArmourPlates } from './ArmourPlates.tsx';
import { BOUNDS } from './bounds.ts';
import { EXAMPLE_SHOOT, SHOOT } from './shoot-kind.ts';

const describe = ({ hits, rounds, through, total }: Burst): string =>
  `${count(hits, 'hit')} from ${count(rounds, 'round')}, ${total ? `${through.join(' + ')} = ${total}` : 'nothing'} through`;

export function GunBuilder(): JSX.Element {
  const draft = useDraft(SHOOT, EXAMPLE_SHOOT);
  const shoot = draft.value;
  const { options, points, struck, fired, inside, damagePoints } = shoot;
  const bind = binder(shoot, draft.change);
  const [last, setLast] = useState<{ line: string; fired: number }>();

  const gun = buildGun(shoot.gun, options);
  const loaded = Math.max(0, gun.ammunition - fired);
  const armour = { points, struck };
  const layers = layersOf(armour);
  const burst = fireBurst(gun, shoot, armour, Math.min(shoot.burst, loaded));
  const fire = (): void => {
    logRoll(gun.name, describe(burst), []);
    setLast({ line: describe(burst), fired: fired + burst.rounds });
    draft.change({ fired: fired + burst.rounds, struck: burst.armour.struck, inside: inside + burst.total });
  };

  return (
    <Widget title="Gun builder" aside={<output name="gun">{gun.name}</output>}>
      <div class="readouts">
        <Readout label="Each bullet" name="bullet" unit="damage">
          {bulletDamage(gun)}
        </Readout>
        <Readout label="Each turn" name="rate" unit="rounds">
          {gun.rate}
        </Readout>
        <Readout label="Weight" name="weight" unit="kg">
          {figure(gun.kg)}
        </Readout>
        <Readout label="Ammunition" name="ammunition" unit={`of ${gun.ammunition}`}>
          {loaded}
        </Readout>
      </div>
      <Select label="Gun" options={GUNS} value={shoot.gun} onChange={(id) => draft.change({ gun: id, fired: 0 })} />
      <div class="actions">
        {optionsFor(gun).map(({ id, name }) => (
          <Toggle
            key={id}
            label={`${name} (+${id})`}
            value={options.includes(id)}
            onChange={(on) => draft.change({ options: toggled(options, id, on) })}
          />
        ))}
        <Toggle label="Fired by a gunner" {...bind('gunner')} />
      </div>
      <ArmourPlates armour={armour} hits={burst.hits} />
      <div class="readouts">
        <Readout label="Armour" name="armour" unit={`of ${points}`}>
          {layers.left}
        </Readout>
        <Readout label="Outer layer’s wear" name="wear" unit={layers.left ? `of ${layers.stands}` : undefined}>
          {layers.left ? layers.wear : '–'}
        </Readout>
        <Readout
          label="Damage inside"
          name="inside"
          unit={inside < damagePoints ? `of ${figure(damagePoints)}` : 'destroyed'}
        >
          {figure(inside)}
        </Readout>
      </div>
      <Working label="Share that hits" terms={chanceTerms(shoot)} />
      <p>
        Next burst: <output name="next">{loaded ? describe(burst) : 'the gun is empty'}</output>.
      </p>
      <div class="actions no-print">
        <Button kind="primary" disabled={!loaded} onClick={fire}>
          Fire
        </Button>
        <Button disabled={!fired} onClick={() => draft.change({ fired: 0 })}>
          Reload
        </Button>
        <Button disabled={!struck} onClick={() => draft.change({ struck: 0, inside: 0 })}>
          New target
        </Button>
      </div>
      <output class="note" name="result">
        {last?.fired === fired ? `Fired: ${last.line}.` : 'No dice are rolled, so the forecast is exact.'}
      </output>
      <Fold title="Target and modifiers" hint={`armour ${points}, modifier ${signed(shoot.harder)}`}>
        <div class="fields">
          <NumberField label="Armour as built" {...BOUNDS.armour} {...bind('points')} />
          <NumberField label="Damage points" step={5} {...BOUNDS.damagePoints} {...bind('damagePoints')} />
          <NumberField label="Change to difficulty" modifier step={5} {...BOUNDS.modifier} {...bind('harder')} />
          <NumberField
            label="Rounds a burst"
            min={BOUNDS.rounds.min}
            max={gun.rate}
            value={Math.min(shoot.burst, gun.rate)}
            onChange={(rounds) => draft.change({ burst: rounds === gun.rate ? BOUNDS.rounds.max : rounds })}
          />
        </div>
        <p class="note">The book gives no target’s figures. The ones that we start with are only an example.</p>
      </Fold>
      <DraftBar draft={draft} noun="gun" />
    </Widget>
  );
}
