import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Rule } from '../../dice/dice.ts';
import { chanceOf, odds } from '../../dice/odds.ts';
import { replay } from '../../dice/scripted.ts';
import { BOUNDS } from '../../rules/character/bounds.ts';
import { nameOf } from '../../rules/character/character.ts';
import { enduranceLevel } from '../../rules/character/levels.ts';
import { vitalsOf } from '../../rules/character/rollable.ts';
import { levelTerm } from '../../rules/core/skill-roll.ts';
import { afterHarm, endRound } from '../../rules/wounds/damage.ts';
import { firstAid, needsFirstAid } from '../../rules/wounds/first-aid.ts';
import { canAct, describeHealth, type Health, UNHURT, type Vitals } from '../../rules/wounds/health.ts';
import { percent } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { useForm } from '../../ui/use-form.ts';
import { useCharacterDraft } from '../character/use-character-draft.ts';
import { Roller } from '../roller/Roller.tsx';

/** Someone else made the roll, so this takes the rule's own result for a medic who cannot fail. */
const afterSuccess = (patient: Vitals): Health =>
  replay((dice) => firstAid({ terms: [levelTerm(BOUNDS.level.max)] }, patient, dice), [1]).result.health;

/** A hit by the rules, with its roll to stay conscious, and what follows if the character goes down. */
export function SheetHits(): JSX.Element {
  const { value, change } = useCharacterDraft();
  const { values: harm, bind } = useForm({ damage: 3, stun: false });
  const victim = { ...vitalsOf(value), endurance: enduranceLevel(value) };
  const hit: Rule<Vitals> = (dice) => afterHarm(victim, harm, dice);
  // A hit's result describes the health that it left, so any other change of health takes it down.
  const known = useRef({ health: value.health, changes: 0 }).current;
  if (known.health !== value.health) known.changes++;
  known.health = value.health;
  const down = needsFirstAid(victim);
  return (
    <>
      <div class="fields">
        <NumberField label="Damage" min={1} max={999} {...bind('damage')} />
        <Readout label="Still standing" name="standing">
          {percent(chanceOf(odds(hit), canAct))}
        </Readout>
      </div>
      <Toggle label="It is stun damage" {...bind('stun')} />
      <Roller
        title={`${nameOf(value)}, taking damage`}
        action="Take the hit"
        inputs={[harm, known.changes]}
        disabled={value.health.damage + value.health.stun + harm.damage > BOUNDS.tally.max}
        rule={hit}
        describe={describeHealth}
        onRoll={({ result: { health } }) => {
          known.health = health;
          change({ health });
        }}
      />
      <div class="actions">
        {down && <Button onClick={() => change({ health: endRound(victim) })}>End the round</Button>}
        {down && <Button onClick={() => change({ health: afterSuccess(victim) })}>First aid worked</Button>}
        <Button kind="quiet" onClick={() => change({ health: UNHURT })}>
          Heal fully
        </Button>
      </div>
    </>
  );
}
