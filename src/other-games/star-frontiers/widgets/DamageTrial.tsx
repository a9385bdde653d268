import type { JSX } from 'preact';
import { meanOf, odds } from '../../../dice/odds.ts';
import { count, figure, percent } from '../../../text/format.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { type Form, useForm } from '../../../ui/use-form.ts';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { type Ammunition, SHOT } from '../rules/ammunition.ts';
import {
  COLOURS,
  type ColourId,
  type Damage,
  damageOf,
  type Hit,
  knownShare,
  stopChance,
  strike,
  type Target,
} from '../rules/damage.ts';
import {
  type DefenceId,
  defencesAgainst,
  GRIDSUIT,
  gridsuitRound,
  SUIT_POINTS,
  simpScreenSeu,
} from '../rules/defences.ts';
import { shotsFrom } from '../rules/loadout.ts';
import { RANGE_BANDS, type RangeBandId } from '../rules/range.ts';
import { seuOf, type Weapon } from '../rules/weapons.ts';

const START = {
  colour: 'blue' as ColourId,
  share: 100,
  seu: 8,
  capacity: 0,
  burst: false,
  band: 'short' as RangeBandId,
  unliving: false,
  setting: 1,
  stated: 0,
  defence: undefined as DefenceId | undefined,
  absorbs: 50,
  suitPoints: SUIT_POINTS,
  absorption: GRIDSUIT.absorption as number,
  held: 0,
  armoured: false,
  stops: 50,
};
const PERCENTAGE = { min: 0, max: 100, step: 5, unit: '%' };

type Values = typeof START;

function ShotFields({ values, bind, weapon }: Form<Values> & { readonly weapon: Weapon }): JSX.Element {
  const { damage, seu } = weapon;
  return (
    <>
      {damage === 'per-seu' && seu && (
        <NumberField
          label="SEU in the shot"
          min={seu[0]}
          max={seu[1]}
          {...bind('seu')}
          value={seuOf(weapon, values.seu) ?? 0}
        />
      )}
      {seu && <NumberField label={`SEU in a ${weapon.load}*`} min={0} max={10_000} step={10} {...bind('capacity')} />}
      {damage === 'unstated' && <NumberField label="Full damage*" min={0} max={10_000} {...bind('stated')} />}
      {weapon.fires === 'needles' && <NumberField label="Divide damage by" min={1} max={30} {...bind('setting')} />}
      {Array.isArray(damage) && (
        <>
          <Select label="Range" options={RANGE_BANDS} {...bind('band')} />
          <Toggle label="Target is not living" {...bind('unliving')} />
        </>
      )}
    </>
  );
}

/** What else follows from the hit, a sentence each. */
function aftermath(
  { weapon, ammunition }: Hit,
  defence: DefenceId,
  values: Values,
  { absorbed, poisons }: Damage,
): string[] {
  const grid = gridsuitRound({ absorption: values.absorption, held: values.held + absorbed });
  const notes: readonly (readonly [applies: unknown, text: string])[] = [
    [weapon.arc && ammunition?.round.id !== 'SL', `That is for each of the shell’s ${SHOT.attacks} attacks.`],
    [weapon.stuns, 'It can stun, as the base game describes.'],
    [weapon.special, 'It has a further effect, given in the base game.'],
    [
      weapon.seu && values.capacity,
      `One ${weapon.load} gives ${count(shotsFrom(weapon, values.seu, values.capacity), 'shot')}.`,
    ],
    [poisons, 'The toxin takes effect.'],
    [
      defence === 'albedo' || defence === 'synthvelope',
      `The suit has ${count(values.suitPoints - absorbed, 'point')} left.`,
    ],
    [defence === 'simp', `The screen uses ${simpScreenSeu(absorbed)} SEU.`],
    [
      defence === 'gridsuit',
      grid.meltdown === undefined
        ? `The suit holds ${count(grid.held, 'point')}, and ends the round with absorption ${grid.absorption}.`
        : `The suit melts this round, for ${grid.meltdown} more damage.`,
    ],
  ];
  return notes.filter(([applies]) => applies).map(([, text]) => text);
}

/** One hit as a bar: the part that gets through, and the part that is absorbed. */
function Split({ through, absorbed }: Damage): JSX.Element {
  const edge = Math.round((338 * through) / (through + absorbed || 1));
  return (
    <svg class="drawing" viewBox="0 0 340 38" role="img" aria-label={`${through} through and ${absorbed} absorbed`}>
      <rect class="tint" x="1" y="1" width="338" height="18" />
      <rect class="solid" x="1" y="1" width={edge} height="18" />
      <text x="1" y="35">
        {through} through
      </text>
      <text class="faint" x="339" y="35" text-anchor="end">
        {absorbed} absorbed
      </text>
    </svg>
  );
}

/** What one hit from a weapon does to a target in a chosen defence. */
export function DamageTrial({
  weapon,
  ammunition,
}: {
  readonly weapon: Weapon;
  readonly ammunition?: Ammunition;
}): JSX.Element {
  const form = useForm(START);
  const { values, bind } = form;
  const defences = defencesAgainst(weapon);
  const usual = defences.find((each) => 'counters' in each && each.id !== 'simp');
  const defence = (defences.find(({ id }) => id === values.defence) ?? usual)?.id ?? 'none';
  const hit: Hit = { ...values, weapon, ammunition };
  const target: Target = { ...values, defence, armour: values.armoured ? values.stops : undefined };
  const damage = damageOf(hit, target);
  const rule = strike.bind(undefined, hit, target);

  return (
    <div class="stack">
      <div class="readouts">
        <Readout label={values.armoured ? 'Damage if it gets in' : 'Damage taken'} name="damage">
          {figure(damage.through)}
        </Readout>
        {values.armoured && (
          <>
            <Readout label="Armour stops it" name="stopped">
              {percent(stopChance(hit, target) / 100)}
            </Readout>
            <Readout label="Average" name="mean">
              {figure(meanOf(odds(rule), ({ through }) => through))}
            </Readout>
          </>
        )}
      </div>
      <Split {...damage} />
      <Working terms={damage.terms} />
      <p class="note">
        <output name="aftermath">{aftermath(hit, defence, values, damage).join(' ')}</output>
      </p>
      <Choice label="Colour of the result" options={COLOURS} {...bind('colour')} />
      <Choice label="Target’s defence" options={defences} value={defence} onChange={bind('defence').onChange} />
      <div class="fields">
        {values.colour !== 'red' && <NumberField label="Colour’s share*" {...PERCENTAGE} {...bind('share')} />}
        <ShotFields {...form} weapon={weapon} />
        {knownShare(hit, defence) === undefined && (
          <NumberField label="It absorbs*" {...PERCENTAGE} {...bind('absorbs')} />
        )}
        {(defence === 'albedo' || defence === 'synthvelope') && (
          <NumberField label="Suit’s points left" min={0} max={SUIT_POINTS} step={5} {...bind('suitPoints')} />
        )}
        {defence === 'gridsuit' && (
          <>
            <NumberField label="Absorption" min={1} max={GRIDSUIT.absorption} {...bind('absorption')} />
            <NumberField label="Points held" min={0} max={10_000} step={10} {...bind('held')} />
          </>
        )}
        {values.armoured && <NumberField label="Armour stops*" {...PERCENTAGE} {...bind('stops')} />}
      </div>
      <div class="actions">
        {weapon.burst && <Toggle label="Burst" {...bind('burst')} />}
        <Toggle label="Combat armour" {...bind('armoured')} />
      </div>
      {values.armoured && (
        <Roller
          title="Combat armour"
          action="Roll armour"
          inputs={[damage.terms, stopChance(hit, target)]}
          rule={rule}
          describe={({ stopped, through }) => `${stopped ? 'The armour stops it' : 'It gets in'}: ${through} damage`}
        />
      )}
      <p class="note">
        * Not in the house rules. The figure shown is only a placeholder: type the one from your base book.
      </p>
    </div>
  );
}
