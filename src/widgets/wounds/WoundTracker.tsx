import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { chanceOf, odds } from '../../dice/odds.ts';
import { afterHarm, endRound, type Injury, levelAfter, takeDamage } from '../../rules/wounds/damage.ts';
import { needsFirstAid } from '../../rules/wounds/first-aid.ts';
import { canAct, describeHealth, type Health, hitPointsLeft, UNHURT, woundTerm } from '../../rules/wounds/health.ts';
import { figure, percent, signed } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { describeSkillRoll } from '../dice/describe-skill-roll.ts';
import { Roller } from '../roller/Roller.tsx';
import { useVictim } from './use-victim.ts';
import { WoundTrack } from './WoundTrack.tsx';

const KINDS = [
  { id: false, name: 'Real' },
  { id: true, name: 'Stun' },
];

/** A wound track to try hits on. It never writes to a saved character. */
export function WoundTracker(): JSX.Element {
  const { victim: unhurt, strength } = useVictim();
  const { values: harm, bind } = useForm({ damage: 5, stun: false });
  // `edits` counts changes by hand, which take down the last result as a roll must not.
  const [{ health, edits }, setTrack] = useState({ health: UNHURT, edits: 0 });
  const edit = (changed: Health): void => setTrack({ health: changed, edits: edits + 1 });

  const victim = { ...unhurt, health };
  const after = (injury: Injury): typeof victim => ({ ...victim, health: injury.health });
  const standing = useMemo(
    () =>
      chanceOf(
        odds((dice) => afterHarm(victim, harm, dice)),
        canAct,
      ),
    [JSON.stringify([victim, harm])],
  );
  const changeStrength = (st: number): void => {
    strength.onChange(st);
    edit(UNHURT);
  };

  return (
    <Widget title="Wound track">
      <WoundTrack st={victim.st} health={health} onChange={edit} />
      <div class="actions no-print">
        <Button disabled={!needsFirstAid(victim)} onClick={() => edit(endRound(victim))}>
          End the round
        </Button>
        <Button kind="quiet" disabled={health === UNHURT} onClick={() => edit(UNHURT)}>
          Heal fully
        </Button>
      </div>
      <div class="fields">
        <NumberField label="Strength" {...strength} onChange={changeStrength} />
        <NumberField label="Next hit" min={1} max={999} {...bind('damage')} />
        <Choice label="Kind of damage" options={KINDS} {...bind('stun')} />
      </div>
      <div class="readouts">
        <Readout label="After that hit" name="next-level">
          {levelAfter(victim, harm).name}
        </Readout>
        <Readout label="Still standing" name="standing">
          {percent(standing)}
        </Readout>
      </div>
      <Roller
        title="Taking damage"
        action="Take the hit"
        inputs={[unhurt, harm, edits]}
        rule={(dice) => takeDamage(victim, harm, dice)}
        describe={(injury) => describeHealth(after(injury))}
        onRoll={({ result }) => setTrack({ health: result.health, edits })}
      >
        {(injury) => (
          <>
            {injury.consciousness && (
              <Working
                label={`${describeSkillRoll(injury.consciousness)}. Target`}
                terms={injury.consciousness.terms}
              />
            )}
            <p class="note">
              Hit points: {figure(hitPointsLeft(after(injury)))}.
              {canAct(after(injury)) && ` Every roll takes ${signed(woundTerm(after(injury)).value)}.`}
            </p>
          </>
        )}
      </Roller>
    </Widget>
  );
}
