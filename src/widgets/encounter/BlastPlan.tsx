import type { JSX } from 'preact';
import { isCaught, ON_TARGET, SCATTER_DIRECTIONS } from '../../rules/combat/scatter.ts';
import type { Action, Bystander } from '../../rules/encounter/actions.ts';
import { standsFor } from '../../rules/encounter/attacks.ts';
import type { Craft, Person } from '../../rules/encounter/combatants.ts';
import { type Fight, get } from '../../rules/encounter/fight.ts';
import { list } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import type { AttackForm } from '../attack/use-attack.ts';
import { ScatterPlan } from '../combat/ScatterPlan.tsx';

interface Props {
  readonly fight: Fight;
  readonly thrower: Person;
  readonly action: Action<'attack'>;
  readonly form: AttackForm;
  readonly others: readonly (Person | Craft)[];
  readonly change: (changes: { near?: readonly Bystander[]; throwerDives?: boolean }) => void;
}

/** Beyond this, no scatter can bring a blast within reach. */
const FURTHEST = 12;
const WIDEST_COMPACT = 8;
const FIRST_METRES = 4;
const WAYS = ['long', 'right', 'left', 'short'] as const;

/** Who stands where around the target of a blast, and who dives. */
export function BlastPlan({ fight, thrower, action, form, others, change }: Props): JSX.Element {
  const { attack, bind } = form;
  const { near = [], throwerDives = false } = action;
  const stands = standsFor(thrower.id, action, attack);
  const people = [...stands.slice(-1), ...stands.slice(0, -1)].map(({ who, spot }) => ({
    name: get(fight, who).name,
    spot,
    caught: isCaught(attack.weapon.blast ?? 0, ON_TARGET, spot),
  }));
  const absent = others.filter(({ id }) => near.every(({ who }) => who !== id));
  const bring = (who: number): void =>
    change({
      near: [
        ...near,
        { who, direction: WAYS[near.length % WAYS.length] ?? 'long', metres: FIRST_METRES, dives: false },
      ],
    });

  return (
    <>
      <ScatterPlan
        label={`On target, the blast catches ${list(people.flatMap(({ name, caught }) => (caught ? name : [])))}`}
        distance={attack.distance}
        landing={ON_TARGET}
        compact={stands.every(({ spot }) => Math.abs(spot.across) <= WIDEST_COMPACT)}
        people={people}
      />
      <div class="pair">
        {get(fight, action.target).kind === 'person' && (
          <Toggle label={`${attack.target.name} dives`} disabled={attack.sittingDuck} {...bind('dives')} />
        )}
        <Toggle
          label={`${thrower.name} dives`}
          value={throwerDives}
          onChange={(dives) => change({ throwerDives: dives })}
        />
      </div>
      {near.map((each) => {
        const { name, kind } = get(fight, each.who);
        const move = (changes: Partial<Bystander>): void =>
          change({ near: near.map((held) => (held === each ? { ...each, ...changes } : held)) });
        return (
          <div class="pair" key={each.who}>
            <NumberField
              label={`${name} is off by`}
              unit="m"
              min={0}
              max={FURTHEST}
              decimal
              value={each.metres}
              onChange={(metres) => move({ metres })}
            />
            <Select
              label={`${name}’s side`}
              options={SCATTER_DIRECTIONS}
              value={each.direction}
              onChange={(direction) => move({ direction })}
            />
            <Toggle
              label={`${name} dives`}
              disabled={kind !== 'person'}
              value={each.dives}
              onChange={(dives) => move({ dives })}
            />
            <Button
              kind="quiet"
              label={`Not near: ${name}`}
              onClick={() => change({ near: near.filter((held) => held !== each) })}
            >
              Not near
            </Button>
          </div>
        );
      })}
      {absent.length > 0 && (
        <Select
          label="Who else is near the target?"
          options={[{ id: 0, name: 'Nobody else' }, ...absent]}
          value={0}
          onChange={(who) => who && bring(who)}
        />
      )}
    </>
  );
}
