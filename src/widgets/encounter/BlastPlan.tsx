import type { JSX } from 'preact';
import { isCaught, ON_TARGET, SCATTER_DIRECTIONS, type Spot } from '../../rules/combat/scatter.ts';
import type { Action, Bystander } from '../../rules/encounter/actions.ts';
import { shellOf, standsFor } from '../../rules/encounter/attacks.ts';
import type { Craft, Person } from '../../rules/encounter/combatants.ts';
import { type Fight, get } from '../../rules/encounter/fight.ts';
import { list } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import type { AttackForm } from '../attack/use-attack.ts';
import { ScatterPlan } from '../combat/ScatterPlan.tsx';

/** What the game master sets for a blast. */
export interface Blast {
  readonly near: readonly Bystander[];
  readonly throwerDives: boolean;
}

interface Props {
  readonly fight: Fight;
  readonly thrower: Person;
  readonly action: Action<'attack'>;
  readonly form: AttackForm;
  readonly others: readonly (Person | Craft)[];
  readonly change: (changes: Partial<Blast>) => void;
}

/** Beyond this, no scatter can bring a blast within reach. */
const FURTHEST = 12;
const WIDEST_COMPACT = 8;
const FIRST_METRES = 4;
const WAYS = ['long', 'right', 'left', 'short'] as const;

/** The thrower, the target and then the rest, with whether a throw that is on target catches them. */
function peopleIn({
  fight,
  thrower,
  action,
  form: { attack },
}: Props): { name: string; spot: Spot; caught: boolean }[] {
  const stands = standsFor(shellOf(fight, thrower), action, attack);
  return [...stands.slice(-1), ...stands.slice(0, -1)].map(({ who, spot }) => ({
    name: get(fight, who).name,
    spot,
    caught: isCaught(attack.weapon.blast ?? 0, ON_TARGET, spot),
  }));
}

/** What must be seen before the throw: whom it would catch, and whether the two concerned dive. */
export function BlastReach(props: Props): JSX.Element {
  const { fight, thrower, action, form, change } = props;
  const { attack, bind } = form;
  const { throwerDives = false } = action;
  return (
    <div>
      <p class="note">
        On target, it catches{' '}
        <output name="caught">{list(peopleIn(props).flatMap(({ name, caught }) => (caught ? name : [])))}</output>.
      </p>
      <div class="pair">
        {get(fight, action.target).kind === 'person' && (
          <Toggle label={`${attack.target.name} dives`} disabled={attack.sittingDuck} {...bind('dives')} />
        )}
        {shellOf(fight, thrower) === thrower.id && (
          <Toggle
            label={`${thrower.name} dives`}
            value={throwerDives}
            onChange={(dives) => change({ throwerDives: dives })}
          />
        )}
      </div>
    </div>
  );
}

/** Who stands where around the target of a blast. */
export function BlastPlan(props: Props): JSX.Element {
  const { fight, action, form, others, change } = props;
  const { near = [] } = action;
  const people = peopleIn(props);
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
        label="The throw from above, with its blast and who stands where"
        distance={form.attack.distance}
        landing={ON_TARGET}
        compact={people.every(({ spot }) => Math.abs(spot.across) <= WIDEST_COMPACT)}
        people={people}
      />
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
