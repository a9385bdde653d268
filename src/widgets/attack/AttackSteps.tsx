import type { ComponentChildren, JSX } from 'preact';
import type { RuleRef } from '../../dice/working.ts';
import type { Attack, AttackResult, Strike } from '../../rules/combat/attack.ts';
import { describeMalfunction, describeScatter } from '../../rules/combat/describe-attack.ts';
import { partName } from '../../rules/combat/hit-location.ts';
import { isClose } from '../../rules/combat/weapons.ts';
import { hitPointsLeft } from '../../rules/wounds/health.ts';
import { capitalise, count } from '../../text/format.ts';
import { href } from '../../ui/href.ts';
import { Working } from '../../ui/Working.tsx';
import { describeSkillRoll } from '../dice/describe-skill-roll.ts';
import { Body } from '../hit-location/Body.tsx';

const step = (name: string, rule: RuleRef, told: ComponentChildren): JSX.Element => (
  <>
    <dt>
      <a href={href(rule)}>{name}</a>
    </dt>
    <dd>{told}</dd>
  </>
);

function Steps({ attack, strike }: { readonly attack: Attack; readonly strike: Strike }): JSX.Element {
  const { roll, malfunction, scatter, damage, injury } = strike;
  const { weapon, target } = attack;
  const attackRule = isClose(weapon)
    ? '/rules/close-combat/#striking-a-blow'
    : '/rules/ranged-combat/#making-a-ranged-attack';
  const harmed = damage && injury && weapon.burst !== 'smoke';
  return (
    <dl class="attack-steps">
      {step('To hit', attackRule, describeSkillRoll(roll))}
      {malfunction && step('Malfunction', malfunction.rule, describeMalfunction(malfunction))}
      {scatter && step('Scatter', '/rules/grenades/#scatter', describeScatter(scatter))}
      {damage?.dive && step('Dive', '/rules/grenades/#diving-for-cover', describeSkillRoll(damage.dive))}
      {damage?.part &&
        step(
          'Location',
          '/rules/ranged-combat/#hit-location',
          <>
            {capitalise(partName(damage.part))}
            {!damage.location && ', as called'}
            {damage.location?.offTable && (
              <>
                , by <a href={href('/rules/ranged-combat/#ruling-high-blows')}>our ruling</a> on a total of{' '}
                {damage.location.total}
              </>
            )}
          </>,
        )}
      {harmed && step('Damage', '/rules/weapons/#damage', <Working terms={damage.terms} />)}
      {harmed &&
        step(
          'Wound',
          '/rules/wounds/#wound-levels',
          `${injury.level.name}, on ${count(hitPointsLeft({ ...target, health: injury.health }), 'hit point')}`,
        )}
      {injury?.consciousness &&
        step('Conscious', '/rules/wounds/#staying-conscious', describeSkillRoll(injury.consciousness))}
    </dl>
  );
}

/** Each step of each strike, linked to its rule, beside the body. */
export function AttackSteps({
  attack,
  result,
}: {
  readonly attack: Attack;
  readonly result: AttackResult;
}): JSX.Element {
  const struck = result.strikes.flatMap(({ damage }) => damage?.part ?? []);
  return (
    <div class="attack-story">
      <div>
        {result.strikes.map((strike) => (
          <Steps attack={attack} strike={strike} />
        ))}
      </div>
      {struck.length > 0 && <Body struck={struck} />}
    </div>
  );
}
