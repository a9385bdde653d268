import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Throw } from '../../dice/dice.ts';
import { type Formula, writeFormula } from '../../dice/formula.ts';
import { type RuleRef, type Term, term, totalOf } from '../../dice/working.ts';
import { burnLocation, type Exposure, expose, exposureOdds } from '../../rules/wounds/exposure.ts';
import {
  BURNS,
  COLLISION_STEP_KPH,
  collisionDamage,
  FALL_STEP_METRES,
  fallDamage,
  type Hazard,
} from '../../rules/wounds/hazards.ts';
import { describeHealth } from '../../rules/wounds/health.ts';
import { hitPoints } from '../../rules/wounds/hit-points.ts';
import { figure, list } from '../../text/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { Roller } from '../roller/Roller.tsx';
import { useVictim } from './use-victim.ts';
import { WoundOdds } from './WoundOdds.tsx';

const KINDS: Readonly<Record<Hazard['kind'], { title: string; action: string; rule: RuleRef }>> = {
  burning: { title: 'Burning', action: 'Roll the burns', rule: '/rules/hazards/#burning' },
  collision: { title: 'Collision', action: 'Roll', rule: '/rules/hazards/#collisions' },
  falling: { title: 'Fall', action: 'Roll', rule: '/rules/hazards/#falling' },
  suffocation: { title: 'Suffocation', action: 'Play it out', rule: '/rules/hazards/#suffocation' },
};

const FIRES = [
  { id: false, name: 'Partial' },
  { id: true, name: 'Engulfed' },
];

const writeBurns = ({ faces }: Throw): string => list(faces.map((face) => `${face} (${burnLocation(face).id})`));

/** One kind of hazard against an unhurt character, with the odds of each wound level. */
export function HazardRoller({ kind }: { readonly kind: Hazard['kind'] }): JSX.Element {
  const { victim, strength } = useVictim();
  const { values, bind } = useForm({ engulfed: false, kph: 30, metres: 9, rounds: 2 });
  const [burns, setBurns] = useState<readonly Throw[]>([]);
  const { title, action, rule } = KINDS[kind];

  const hazard: Hazard = { kind, ...values };
  const impacts: Partial<Record<Hazard['kind'], Formula>> = {
    collision: collisionDamage(values.kph),
    falling: fallDamage(values.metres),
  };
  const impact = impacts[kind];
  const rounds = impact ? 1 : values.rounds;
  const inputs = JSON.stringify([victim, values]);
  const outcomes = useMemo(() => exposureOdds(victim, hazard, rounds), [inputs]);
  const losses = ({ damages }: Exposure): Term[] =>
    damages.map((damage, at) => term(-damage, impact ? title.toLowerCase() : `in round ${at + 1}`, rule));

  return (
    <Widget title={title}>
      <p class="caption">How an unhurt person ends up</p>
      <WoundOdds outcomes={outcomes} />
      <div class="fields">
        {kind === 'collision' && (
          <NumberField
            label="Speed"
            unit="kph"
            decimal
            min={0}
            max={10_000}
            step={COLLISION_STEP_KPH}
            {...bind('kph')}
          />
        )}
        {kind === 'falling' && (
          <NumberField
            label="Height"
            unit="m"
            decimal
            min={0}
            max={100_000}
            step={FALL_STEP_METRES}
            {...bind('metres')}
          />
        )}
        {!impact && <NumberField label="Rounds" min={1} max={20} {...bind('rounds')} />}
        <NumberField label="Strength" {...strength} />
        {kind === 'burning' && <Choice label="Fire" broad options={FIRES} {...bind('engulfed')} />}
      </div>
      <Roller
        title={title}
        action={impact ? (impact.count > 0 ? `${action} ${writeFormula(impact)}` : 'No damage') : action}
        disabled={impact?.count === 0}
        inputs={inputs}
        rule={(dice) => expose(victim, hazard, rounds, dice)}
        describe={(exposure) => `${figure(-totalOf(losses(exposure)))} damage. ${describeHealth(exposure.victim)}`}
        onRoll={({ throws }) => setBurns(values.engulfed ? throws.filter(({ label }) => label === BURNS) : [])}
      >
        {(exposure) => (
          <>
            <Working
              terms={[
                term(hitPoints(victim.st).full, 'hit points', '/rules/wounds/#taking-damage'),
                ...losses(exposure),
              ]}
            />
            {burns.map((round, at) => (
              <p class="note">
                Round {at + 1}: {writeBurns(round)}.
              </p>
            ))}
          </>
        )}
      </Roller>
    </Widget>
  );
}
