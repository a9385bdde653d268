import type { JSX } from 'preact';
import type { Fighter } from '../../rules/combat/fighter.ts';
import { locationOf, partName } from '../../rules/combat/hit-location.ts';
import { AIM, COVER, SIZES, TOTAL_COVER } from '../../rules/combat/situation.ts';
import { isClose, stunFitness, takesScope } from '../../rules/combat/weapons.ts';
import { SCOPES } from '../../rules/equipment/aids.ts';
import { ARMOUR } from '../../rules/equipment/armour.ts';
import { UNHURT, woundOf } from '../../rules/wounds/health.ts';
import { woundTrack } from '../../rules/wounds/hit-points.ts';
import { capitalise, signed } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { ATTACKS, MODIFIER, SKILL, STAT } from './limits.ts';
import type { AttackForm } from './use-attack.ts';

export interface FieldsProps {
  readonly form: AttackForm;
}

const NONE = { id: '', name: 'None' } as const;

const CALLED_SHOTS = [
  NONE,
  ...ARMOUR.map(({ covers }) => ({
    id: covers,
    name: `${capitalise(partName(covers))} (${signed(locationOf(covers).called ?? 0)})`,
  })),
];

const COVERS = [
  { id: 0, name: 'None' },
  ...COVER.map(({ hidden, modifier }) => ({ id: hidden, name: `${hidden}% (${signed(modifier)})` })),
  { id: TOTAL_COVER, name: 'Total' },
];

const SIZE_OPTIONS = SIZES.map(({ typical, name, modifier }) => ({
  id: typical,
  name: `${name} (${signed(modifier)})`,
}));

/** The attacker's wound by its level alone, since only its penalty matters. */
function WoundField({ form }: FieldsProps): JSX.Element {
  const { attacker } = form.attack;
  const firsts = woundTrack(attacker.st).filter(({ level }, at, track) => level !== track[at - 1]?.level);
  const health = (id: string): Fighter['health'] => ({
    ...UNHURT,
    damage: firsts.find(({ level }) => level.id === id)?.damage ?? 0,
  });
  return (
    <Select
      label="Attacker’s wound"
      options={firsts.map(({ level }) => level)}
      value={woundOf(attacker).id}
      onChange={(id) => form.changeAttacker({ health: health(id) })}
    />
  );
}

export function AttackerFields({ form }: FieldsProps): JSX.Element {
  const { attack, bind, change, changeAttacker } = form;
  const { attacker, weapon } = attack;
  const ranged = !isClose(weapon);
  return (
    <>
      <div class="fields">
        <NumberField label="Attacks" {...ATTACKS} {...bind('attacks')} />
        <NumberField label="Other actions" {...ATTACKS} min={0} {...bind('otherActions')} />
        {ranged && <NumberField label="Rounds of aiming" min={0} max={AIM.most / AIM.perRound} {...bind('aim')} />}
        {ranged && !weapon.blast && (
          <Select
            label="Called shot"
            options={CALLED_SHOTS}
            value={attack.calledShot ?? ''}
            onChange={(part) => change({ calledShot: part || undefined })}
          />
        )}
        {takesScope(weapon) && !form.tracked && (
          <Select
            label="Scope"
            options={[NONE, ...SCOPES]}
            value={attacker.scope ?? ''}
            onChange={(scope) => changeAttacker({ scope: scope || undefined })}
          />
        )}
        <NumberField label="Owed for defending" {...SKILL} {...bind('debt')} />
        {!form.tracked && (
          <>
            {' '}
            <NumberField
              label="Attacker’s Strength"
              {...STAT}
              value={attacker.st}
              onChange={(st) => changeAttacker({ st })}
            />
            <WoundField form={form} />
          </>
        )}
      </div>
      <div class="fields toggles">
        <Toggle label="Attacker running" {...bind('running')} />
        <Toggle label="To stun" {...bind('stun')} />
      </div>
      {ranged && attack.running && attack.aim > 0 && <p class="note">Running spoils the aim.</p>}
      {attack.stun && stunFitness(weapon) === 'doubtful' && (
        <p class="note">The game master decides whether this weapon can stun.</p>
      )}
    </>
  );
}

export function TargetFields({ form }: FieldsProps): JSX.Element {
  const { attack, bind, changeTarget } = form;
  const { target, weapon } = attack;
  const ranged = !isClose(weapon);
  const skillField = (label: string, skill: 'brawling' | 'melee'): JSX.Element | false =>
    !form.tracked && (
      <NumberField
        label={label}
        {...SKILL}
        value={target.skills[skill] ?? 0}
        onChange={(level) => changeTarget({ skills: { ...target.skills, [skill]: level } })}
      />
    );
  return (
    <>
      <div class="fields">
        {ranged ? (
          <Select label="Cover" options={COVERS} {...bind('cover')} />
        ) : (
          skillField('Target’s Brawling', 'brawling')
        )}
        {ranged ? (
          <Select
            label="Size"
            options={SIZE_OPTIONS}
            value={SIZES.find(({ fits }) => fits(attack.size))?.typical ?? attack.size}
            onChange={bind('size').onChange}
          />
        ) : (
          skillField('Target’s Melee', 'melee')
        )}
        {!form.tracked && (
          <>
            {' '}
            <NumberField label="Target’s Agility" {...STAT} value={target.ag} onChange={(ag) => changeTarget({ ag })} />
            <NumberField
              label="Strength or Stamina"
              {...SKILL}
              value={target.endurance}
              onChange={(endurance) => changeTarget({ endurance })}
            />
          </>
        )}
      </div>
      <div class="fields toggles">
        {ranged && <Toggle label="Target running" disabled={attack.sittingDuck} {...bind('targetRunning')} />}
        {ranged && <Toggle label="Prone" {...bind('prone')} />}
        <Toggle label={ranged ? 'Sitting duck' : 'Unaware'} {...bind('sittingDuck')} />
        {weapon.blast
          ? !form.tracked && <Toggle label="Dives for cover" disabled={attack.sittingDuck} {...bind('dives')} />
          : !form.tracked &&
            ARMOUR.map(({ name, covers }) => (
              <Toggle
                label={name}
                value={target.armour.includes(covers)}
                onChange={(worn) =>
                  changeTarget({
                    armour: worn ? [...target.armour, covers] : target.armour.filter((part) => part !== covers),
                  })
                }
              />
            ))}
      </div>
    </>
  );
}

export const ConditionFields = ({ form: { attack, bind } }: FieldsProps): JSX.Element => (
  <div class="fields">
    <NumberField label="Other modifier" {...MODIFIER} modifier {...bind('modifier')} />
    {!isClose(attack.weapon) && (
      <div>
        <Toggle label="Darkness" {...bind('dark')} />
        <Toggle label="Smoke or fog" {...bind('smoke')} />
      </div>
    )}
  </div>
);
