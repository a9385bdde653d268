import type { JSX } from 'preact';
import { type Term, totalOf } from '../../../dice/working.ts';
import { figure } from '../../../text/format.ts';
import { accept, type Reading } from '../../../text/reading.ts';
import { Alert } from '../../../ui/Alert.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Roll } from '../../../ui/Roll.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { type Form, useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { SHOT } from '../rules/ammunition.ts';
import {
  type AttackRoll,
  COVER,
  type CoverId,
  firingBands,
  meleeTerms,
  missileTerms,
  rollAttack,
  throwingBands,
} from '../rules/attack.ts';
import { bandAt, patternWidth, type Reach } from '../rules/range.ts';
import { TOP_LEVEL } from '../rules/skills.ts';
import { HAND_WEAPONS, type HandWeaponId, WEAPONS, weaponById } from '../rules/weapons.ts';
import { BLEEDING, woundOf } from '../rules/wounds.ts';
import { ColumnOdds } from './ColumnOdds.tsx';
import { describeColumnRoll } from './describe-column-roll.ts';
import { ColumnStrip, RangeStrip } from './strips.tsx';

const MODES = [
  { id: 'shoot', name: 'Shoot' },
  { id: 'throw', name: 'Throw' },
  { id: 'melee', name: 'Melee' },
] as const;

const named = <K extends string>(table: Readonly<Record<K, { name: string }>>): { id: K; name: string }[] =>
  (Object.keys(table) as K[]).map((id) => ({ id, name: table[id].name }));

const START = {
  mode: 'shoot' as (typeof MODES)[number]['id'],
  gun: 'laser-ke-2000',
  thrown: 'spear' as HandWeaponId,
  held: undefined as HandWeaponId | undefined,
  skill: 4,
  defender: 3,
  distance: 45,
  cover: 'soft' as CoverId,
  stamina: 45,
  lost: 0,
  time: 1,
  other: 0,
  strength: 50,
  dexterity: 46,
  setting: 1,
  smart: false,
  deadsuit: false,
};

type Values = typeof START;

function bandsFor({ mode, gun, setting, thrown, strength, dexterity }: Values): Reach[] | undefined {
  if (mode === 'melee') return undefined;
  return mode === 'shoot' ? firingBands(weaponById(gun), setting) : throwingBands(thrown, strength, dexterity);
}

function termsFor(values: Values, bands: readonly Reach[] | undefined): Reading<Term[]> {
  const attack = { ...values, staminaLeft: values.stamina - values.lost };
  if (!bands) return accept(meleeTerms({ ...attack, weapon: values.held }));
  const smart = values.smart && values.mode === 'shoot' && weaponById(values.gun).fires === 'rockets';
  return missileTerms({ ...attack, bands, smart });
}

function describe({ struck, ...roll }: AttackRoll): string {
  const where =
    struck &&
    `. ${roll.colour === 'red' ? 'Strikes' : 'A hit strikes'} the ${struck.location.name.toLowerCase()}, ${struck.side}`;
  return describeColumnRoll(roll) + (where ?? '');
}

function WeaponFields({ values, bind }: Form<Values>): JSX.Element {
  if (values.mode === 'melee') {
    return (
      <>
        <Choice
          label="Weapon"
          broad
          options={[{ id: undefined, name: 'Other or none' }, ...named(HAND_WEAPONS)]}
          {...bind('held')}
        />
        <NumberField label="Defender’s level" min={0} max={TOP_LEVEL} {...bind('defender')} />
      </>
    );
  }
  if (values.mode === 'throw') {
    return (
      <>
        <Choice label="Weapon" broad options={named(HAND_WEAPONS)} {...bind('thrown')} />
        <NumberField label="Strength" min={1} max={200} step={5} {...bind('strength')} />
        <NumberField label="Dexterity" min={1} max={200} step={5} {...bind('dexterity')} />
      </>
    );
  }
  const { fires } = weaponById(values.gun);
  return (
    <>
      <Select label="Weapon" broad options={WEAPONS} {...bind('gun')} />
      {fires === 'needles' && <NumberField label="Divide damage by" broad min={1} max={30} {...bind('setting')} />}
      {fires === 'rockets' && (
        <>
          <Toggle label="Smart shell" {...bind('smart')} />
          <Toggle label="Target in a deadsuit" disabled={!values.smart} {...bind('deadsuit')} />
        </>
      )}
    </>
  );
}

export function AttackColumn(): JSX.Element {
  const form = useForm(START);
  const { values, bind } = form;
  const { mode, distance, stamina, lost, time, other } = values;
  const bands = bandsFor(values);
  const band = bands && bandAt(bands, distance);
  const terms = termsFor(values, bands);
  const total = terms.ok ? totalOf(terms.value) : undefined;
  const arc = mode === 'shoot' && terms.ok && weaponById(values.gun).arc;

  return (
    <Widget title="Attack column">
      <ColumnStrip total={total} />
      <ColumnOdds total={total} />
      {terms.ok ? <Working label="Column" terms={terms.value} /> : <Alert>{terms.problem}</Alert>}
      <Choice label="Kind of attack" bare options={MODES} {...bind('mode')} />
      <div class="fields">
        <WeaponFields {...form} />
        <NumberField key="skill" label="Skill level" min={0} max={TOP_LEVEL} {...bind('skill')} />
        {bands && (
          <NumberField label="Distance" unit="m" decimal min={0} max={100_000} step={5} {...bind('distance')} />
        )}
      </div>
      {bands && <RangeStrip bands={bands} lit={typeof band === 'object' ? band.id : undefined} />}
      {bands && <Choice label="Cover" options={named(COVER)} {...bind('cover')} />}
      {arc && (
        <p class="note">
          Unless it is a slug, the shell makes {SHOT.attacks} attack rolls, spread across{' '}
          <output name="pattern">{figure(patternWidth(arc, distance))}</output> m at this distance.
        </p>
      )}
      <Fold title="Wounds, time and other shifts" hint={lost > 0 || time > 1 || other !== 0 ? 'in use' : undefined}>
        <div class="fields">
          <NumberField label="Full Stamina" min={1} max={1000} step={5} {...bind('stamina')} />
          <NumberField label="Stamina lost" min={0} max={1000} step={5} {...bind('lost')} />
          <NumberField label="Times the usual time" min={1} max={1024} {...bind('time')} />
          <NumberField label="Other shifts" min={-30} max={30} modifier {...bind('other')} />
        </div>
      </Fold>
      {woundOf(stamina, stamina - lost)?.bleeding && (
        <p>
          You are bleeding: lose <Roll of={BLEEDING} /> Stamina each round until you get first aid.
        </p>
      )}
      <Roller
        title="Star Frontiers attack"
        action="Attack"
        inputs={[mode, terms]}
        disabled={!terms.ok}
        rule={(dice) => rollAttack(total ?? 0, bands ? 'missile' : 'melee', dice)}
        describe={describe}
      />
      <p class="note">The chance to hit and the other colours are on the chart in Zebulon’s Guide.</p>
    </Widget>
  );
}
