import type { FunctionComponent, JSX } from 'preact';
import { isClose } from '../../rules/combat/weapons.ts';
import { woundOf } from '../../rules/wounds/health.ts';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { FieldsProps } from './more-fields.tsx';

const fields = (name: 'AttackerFields' | 'TargetFields' | 'ConditionFields'): FunctionComponent<FieldsProps> =>
  lazy(async () => (await import('./more-fields.tsx'))[name]);

const AttackerFields = fields('AttackerFields');
const TargetFields = fields('TargetFields');
const ConditionFields = fields('ConditionFields');

/** The working shows what changes the roll to hit. A hint names what it cannot show, or else what the fold holds. */
const hint = (holds: string, ...set: (string | false)[]): string => set.filter(Boolean).join(', ') || holds;

/** `children` join the target's fields. */
export function AttackFolds({ form, children }: FieldsProps & { readonly children?: JSX.Element }): JSX.Element {
  const { weapon, target, stun, dives, smoke } = form.attack;
  const close = isClose(weapon);
  const wound = woundOf(target);
  return (
    <>
      <Fold
        title="Attacker"
        hint={hint(close ? 'more blows, stun' : 'more shots, aim, called shot', stun && 'trying to stun')}
      >
        <AttackerFields form={form} />
      </Fold>
      <Fold
        title="Target"
        hint={hint(
          form.tracked
            ? close
              ? 'unaware'
              : 'cover, size, running'
            : close
              ? 'skills, armour, wounds'
              : 'cover, size, armour, wounds',
          wound.id !== 'unhurt' && `already ${wound.name}`,
          target.armour.length > 0 && 'wearing armour',
          dives && Boolean(weapon.blast) && 'diving',
        )}
      >
        <TargetFields form={form} />
        {children}
      </Fold>
      <Fold
        title="Conditions"
        hint={hint(close ? 'any other modifier' : 'darkness, smoke', smoke && !close && 'in smoke')}
      >
        <ConditionFields form={form} />
      </Fold>
    </>
  );
}
