import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Dice } from '../../dice/dice.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import { attackOn } from '../../rules/combat/attack.ts';
import { attackProblems } from '../../rules/combat/attack-problems.ts';
import { describeScatter } from '../../rules/combat/describe-attack.ts';
import { quickFighter } from '../../rules/combat/fighter.ts';
import { fighterOf } from '../../rules/combat/fighter-of.ts';
import { isCaught, ON_TARGET, SCATTER_DIRECTIONS, type Spot, spotAt, throwerSpot } from '../../rules/combat/scatter.ts';
import { type Attempt, rollToHit, toHitTerms } from '../../rules/combat/to-hit.ts';
import { BLAST_RADIUS, weapon } from '../../rules/combat/weapons.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { list } from '../../text/format.ts';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { Problems } from '../../ui/Problems.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { DISTANCE, MODIFIER, SKILL, STAT } from '../attack/limits.ts';
import { Roller } from '../roller/Roller.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import { ScatterPlan } from './ScatterPlan.tsx';

const EXAMPLE = quickFighter('Thrower', 6, 5);
const SIDES = { short: 'Nearer', left: 'To the left', right: 'To the right', long: 'Beyond' } as const;
const SIDE_OPTIONS = SCATTER_DIRECTIONS.map(({ id }) => ({ id, name: SIDES[id] }));
/** As far as the drawing goes. */
const FURTHEST_FRIEND = 11;

const landingOf = ({ scatter }: Attempt): Spot => scatter ?? ON_TARGET;

/** Where a grenade lands, and whom it catches. */
export function GrenadeScatter(): JSX.Element {
  const rules = useHouseRules();
  const reader = useReaderCharacter();
  const thrower = reader ? fighterOf(reader, rules) : EXAMPLE;
  const { values, bind } = useForm({
    skill: thrower.skills.throwing ?? 0,
    st: thrower.st,
    distance: 10,
    modifier: 0,
    side: 'long' as keyof typeof SIDES,
    apart: 8,
  });
  const [landed, setLanded] = useState<Spot>();
  const { distance, modifier } = values;
  const attacker = { ...thrower, st: values.st, skills: { throwing: values.skill } };
  const attack = attackOn(attacker, weapon('grenade'), EXAMPLE, { distance, modifier });
  const problems = attackProblems(attack);
  const possible = problems.length === 0;
  const terms = toHitTerms(attack);
  const rule = (dice: Dice): Attempt => rollToHit(attack, 0, dice, terms);
  const throws = useMemo(() => (possible ? odds(rule) : []), [JSON.stringify(attack)]);

  const people = [
    { name: 'Target', spot: ON_TARGET },
    { name: 'Thrower', spot: throwerSpot(distance) },
    { name: 'Friend', spot: spotAt(values.side, values.apart) },
  ];
  const caught = (landing: Spot, spot: Spot): boolean => isCaught(BLAST_RADIUS, landing, spot);
  const describe = (attempt: Attempt): string => {
    const victims = people.filter(({ spot }) => caught(landingOf(attempt), spot)).map(({ name }) => name.toLowerCase());
    return `${attempt.scatter ? `Lands ${describeScatter(attempt.scatter)}` : 'On target'}, and catches the ${list(victims)}`;
  };

  return (
    <Widget title="Grenade scatter">
      <ScatterPlan
        label="A plan of the throw, with the blast around the spot where it lands"
        distance={distance}
        landing={landed ?? ON_TARGET}
        rolled={Boolean(landed)}
        people={people.map((person) => ({ ...person, caught: landed && caught(landed, person.spot) }))}
      />
      <div class="fields">
        <NumberField label="Distance" {...DISTANCE} {...bind('distance')} />
        <NumberField label="Throwing" {...SKILL} {...bind('skill')} />
      </div>
      <Fold title="More" hint="Strength, modifier, where a friend stands">
        <div class="fields">
          <NumberField label="Strength" {...STAT} {...bind('st')} />
          <NumberField label="Modifier" {...MODIFIER} modifier {...bind('modifier')} />
          <Select label="The friend stands" options={SIDE_OPTIONS} {...bind('side')} />
          <NumberField label="From the target" unit="m" min={0} max={FURTHEST_FRIEND} {...bind('apart')} />
        </div>
      </Fold>
      {possible ? <Working label="To hit" terms={terms} /> : <Problems problems={problems} />}
      <OddsBars
        rows={[
          { label: 'On target', name: 'on-target', chance: chanceOf(throws, ({ roll }) => roll.success) },
          ...people.map(({ name, spot }) => ({
            label: `${name} caught`,
            name: `${name.toLowerCase()}-caught`,
            chance: chanceOf(throws, (attempt) => caught(landingOf(attempt), spot)),
          })),
        ]}
      />
      <Roller
        title="Grenade"
        action="Throw"
        inputs={values}
        disabled={!possible}
        rule={rule}
        describe={describe}
        onRoll={({ result }) => setLanded(landingOf(result))}
        onClear={() => setLanded(undefined)}
      />
    </Widget>
  );
}
