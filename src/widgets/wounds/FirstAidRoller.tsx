import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { totalOf } from '../../dice/working.ts';
import { BOUNDS } from '../../rules/character/bounds.ts';
import { medicineLevel } from '../../rules/character/levels.ts';
import { levelTerm, successChance } from '../../rules/core/skill-roll.ts';
import { bestMedicalAid, MEDICAL_AIDS } from '../../rules/equipment/aids.ts';
import { passRounds, woundedTo } from '../../rules/wounds/damage.ts';
import {
  awaitNextTry,
  type FirstAid,
  firstAid,
  firstAidTerms,
  needsFirstAid,
  RETRY_ROUNDS,
  rescueChance,
  triesLeft,
} from '../../rules/wounds/first-aid.ts';
import { type Health, isDead, penaltyTerm, woundOf } from '../../rules/wounds/health.ts';
import { hitPoints, WOUND_LEVELS, woundLevel } from '../../rules/wounds/hit-points.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { count, percent } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { Roller } from '../roller/Roller.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import { DeathClock } from './DeathClock.tsx';

const GEAR = [{ id: 0, name: 'None, or a kit' }, ...MEDICAL_AIDS.map(({ eases, name }) => ({ id: eases, name }))];
const ABLE = WOUND_LEVELS.slice(0, WOUND_LEVELS.indexOf(woundLevel('potentially-fatal')));

/** A race against the death clock, one try at a time. The reader's character is the medic, if they have the skill. */
export function FirstAidRoller(): JSX.Element {
  const character = useReaderCharacter();
  const rules = useHouseRules();
  const own = character && medicineLevel(character, rules);
  const ownWound = character && own ? woundOf({ st: character.stats.st, health: character.health }) : undefined;
  const { values, bind } = useForm({
    level: own ?? 7,
    eases: (character && own ? bestMedicalAid(character)?.eases : 0) ?? 0,
    wound: ABLE.find((level) => level === ownWound)?.id ?? 'unhurt',
    st: 5,
    left: -2,
    delay: 1,
  });
  const [restarts, setRestarts] = useState(0);
  const [progress, setProgress] = useState<{ scene: string; health: Health }>();

  const { st, eases } = values;
  const left = Math.max(values.left, hitPoints(st).lowest);
  const delay = Math.min(values.delay, st);
  const scene = JSON.stringify([values, restarts]);
  const found = passRounds(woundedTo(left, st), delay);
  const patient = progress?.scene === scene ? { ...found, health: progress.health } : found;
  const medic = { terms: [levelTerm(values.level, 'Medicine'), penaltyTerm(woundLevel(values.wound))], eases };
  const terms = firstAidTerms(medic, patient);
  const saved = useMemo(() => rescueChance(medic, patient), [scene, progress]);

  const next = ({ health }: FirstAid): Health => awaitNextTry({ st, health });
  const describe = (tried: FirstAid): string => {
    if (tried.roll.success) return 'Success: the patient is stabilised';
    if (isDead({ st, health: next(tried) })) return 'Failure: the patient dies before another try';
    return `Failure: try again ${count(RETRY_ROUNDS, 'round')} later`;
  };

  return (
    <Widget title="First aid">
      <DeathClock patient={patient} />
      <div class="readouts">
        <Readout label="Each try" name="chance">
          {percent(successChance(totalOf(terms)))}
        </Readout>
        <Readout label="Tries left" name="tries">
          {triesLeft(patient).length}
        </Readout>
        <Readout label="Survives" name="survives">
          {percent(saved)}
        </Readout>
      </div>
      <Working label="Target" terms={terms} />
      <div class="fields">
        <NumberField label="Medicine level" {...BOUNDS.level} {...bind('level')} />
        <NumberField label="Patient’s hit points" min={hitPoints(st).lowest} max={0} {...bind('left')} value={left} />
        <NumberField label="Patient’s Strength" {...BOUNDS.stat} {...bind('st')} />
        <Select label="Gear" options={GEAR} {...bind('eases')} />
      </div>
      <Fold title="Late or hurt medic" hint={values.wound === 'unhurt' ? undefined : woundLevel(values.wound).name}>
        <div class="fields">
          <NumberField label="Rounds until help" min={0} max={st} {...bind('delay')} value={delay} />
          <Select label="Medic’s wound" options={ABLE} {...bind('wound')} />
        </div>
      </Fold>
      <Roller
        title="First aid"
        action="Give first aid"
        inputs={scene}
        disabled={!needsFirstAid(patient)}
        rule={(dice) => firstAid(medic, patient, dice)}
        describe={describe}
        onRoll={({ result }) => setProgress({ scene, health: next(result) })}
      >
        {() => (
          <div class="actions">
            <Button kind="quiet" onClick={() => setRestarts(restarts + 1)}>
              Start again
            </Button>
          </div>
        )}
      </Roller>
    </Widget>
  );
}
