import type { JSX } from 'preact';
import { writeFormula } from '../../dice/formula.ts';
import { USUAL_HEFT } from '../../rules/combat/arsenal.ts';
import type { Attack, Situation } from '../../rules/combat/attack.ts';
import { damageFormula, type WeaponId } from '../../rules/combat/weapons.ts';
import type { Action } from '../../rules/encounter/actions.ts';
import { armsOf, isGrenade, mountedArms, shotsHeld } from '../../rules/encounter/arms.ts';
import { alongside, asTarget, hindrances, objections, remembered } from '../../rules/encounter/attacks.ts';
import type { Craft, Person } from '../../rules/encounter/combatants.ts';
import { turnOf } from '../../rules/encounter/fight.ts';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Problems } from '../../ui/Problems.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Working } from '../../ui/Working.tsx';
import { AttackFolds } from '../attack/AttackFolds.tsx';
import { ForecastFigures, useForecast, WoundOdds } from '../attack/forecast.tsx';
import { MainFields } from '../attack/MainFields.tsx';
import { useAttack } from '../attack/use-attack.ts';
import type { Blast } from './BlastPlan.tsx';
import type { DeedProps } from './deed-forms.tsx';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import '../attack/attack.css';

const BlastReach = lazy(async () => (await import('./BlastPlan.tsx')).BlastReach);
const BlastPlan = lazy(async () => (await import('./BlastPlan.tsx')).BlastPlan);
const BodyworkOdds = lazy(async () => (await import('./BodyworkOdds.tsx')).BodyworkOdds);

/** What was set for one target and does not hold for another. */
const OF_THE_TARGET = ['defence', 'aim', 'size', 'cover', 'prone', 'targetRunning', 'sittingDuck', 'dives'] as const;

/** What the game master has set differently from how the fight remembers it. */
const departures = (attack: Attack, from: Situation): Partial<Situation> =>
  Object.fromEntries(
    ([...Object.keys(from), 'calledShot'] as (keyof Situation)[])
      .filter((key) => JSON.stringify(attack[key]) !== JSON.stringify(from[key]))
      .map((key) => [key, attack[key]]),
  );

/** The attack resolver, started from all that the fight remembers, with its odds beside the button. */
export function AttackForm({ tracker, person, targets }: DeedProps): JSX.Element {
  const { fight } = tracker;
  const scope = `${turnOf(fight)} ${fight.acted}`;
  const [picked, picker] = usePick(targets, undefined, scope);
  const target = picked as Person | Craft;
  const others = targets.filter((each) => each !== target);
  const blast = useForm<Blast>({ near: alongside(target, others), throwerDives: false }, `${scope} ${target.id}`);
  const start = remembered(fight, person, target);
  const atHand = [...mountedArms(fight, person), ...armsOf(person)].filter(
    (arm) => !isGrenade(arm) || shotsHeld(person, arm),
  );
  const spent = person.grenades[person.weapon ?? ''] === 0;
  const form = useAttack({
    attacker: { ...person.fighter, weapons: atHand.map(({ id }) => id as WeaponId) },
    target: asTarget(fight, target),
    weaponId: spent ? undefined : person.weapon,
    start,
    trackedUnder: fight.rules,
    scope,
  });
  const attack = { ...form.attack, ...hindrances(fight, person, form.attack.weapon) };
  const { weapon } = attack;
  const problems = objections(fight, person, attack);
  const possible = problems.length === 0;
  const odds = useForecast(attack, possible);
  const { terms } = odds;

  const { feet, kilograms } = form.values;
  const near = blast.values.near.filter(({ who }) => others.some(({ id }) => id === who));
  const action: Action<'attack'> = {
    do: 'attack',
    target: target.id,
    weapon: weapon.id,
    situation: departures(attack, start),
    ...((feet !== USUAL_HEFT.feet || kilograms !== USUAL_HEFT.kilograms) && { heft: { feet, kilograms } }),
    ...(weapon.blast && { ...blast.values, near }),
  };
  const retarget = (id: number): void => {
    const known = remembered(fight, person, targets.find((each) => each.id === id) ?? target);
    picker.onChange(id);
    form.change(Object.fromEntries(OF_THE_TARGET.map((key) => [key, known[key]])));
  };
  const plan = weapon.blast &&
    weapon.burst !== 'smoke' && { fight, thrower: person, action, form, others, change: blast.change };

  return (
    <>
      <MainFields form={form}>
        <Select label="Target" {...picker} onChange={retarget} />
      </MainFields>
      {plan && <BlastReach {...plan} />}
      {possible ? <Working terms={terms} /> : <Problems problems={problems} />}
      <Take tracker={tracker} action={possible ? action : undefined} label="Attack" kind="primary">
        <ForecastFigures forecast={odds} labels={['Needs', 'Hits', target.kind === 'person' ? 'Downs' : undefined]} />
      </Take>
      {plan && <BlastPlan {...plan} />}
      <AttackFolds form={form} />
      <Fold
        title="Odds"
        hint={
          weapon.damage.count > 0 ? `${writeFormula(damageFormula(weapon, person.fighter.st))} damage` : 'no damage'
        }
      >
        {target.kind === 'person' ? (
          <WoundOdds levels={odds.levels} />
        ) : (
          <BodyworkOdds attack={attack} vehicle={target.vehicle} />
        )}
      </Fold>
    </>
  );
}
