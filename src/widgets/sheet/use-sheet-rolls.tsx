import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Played } from '../../dice/dice.ts';
import { type Term, totalOf } from '../../dice/working.ts';
import { type Character, nameOf } from '../../rules/character/character.ts';
import { type Rollable, rollTerms, untrainedRolls, vitalsOf } from '../../rules/character/rollable.ts';
import { difficultyTerm } from '../../rules/core/difficulty.ts';
import { type SkillRoll, skillRoll, successChance } from '../../rules/core/skill-roll.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { canAct, describeHealth, woundTerm } from '../../rules/wounds/health.ts';
import { percent, signed } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Faces } from '../../ui/DieFace.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { steady } from '../../ui/steady.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { Working } from '../../ui/Working.tsx';
import { DifficultyField } from '../dice/DifficultyField.tsx';
import { describeSkillRoll } from '../dice/describe-skill-roll.ts';
import { FacePrompt } from '../roller/FacePrompt.tsx';
import { RealDiceSwitch } from '../roller/RealDiceSwitch.tsx';
import { useRoller } from '../roller/use-roller.ts';
import type { Play } from './Sheet.tsx';

function woundNote(character: Character): string {
  const vitals = vitalsOf(character);
  const { value, label } = woundTerm(vitals);
  if (!canAct(vitals)) return `${describeHealth(vitals)}. No actions are possible.`;
  return value ? `${label}: ${signed(value)} is counted in every chance.` : 'Tap a skill or a stat to roll it.';
}

interface RollProps extends Pick<Rollable, 'name' | 'level'> {
  readonly target: number;
  readonly onClick: () => void;
}

const RollButton = steady(
  ({ name, level, target, onClick }: RollProps): JSX.Element => (
    <button type="button" class="sheet-level" onClick={onClick}>
      <span>
        {name} <small>{percent(successChance(target))}</small>
      </span>{' '}
      <b>{level}</b>
    </button>
  ),
);

/**
 * Makes each stat and skill a button, with its chance at the chosen difficulty and with any wounds. A result is taken
 * down when `whose` changes.
 */
export function useSheetRolls(
  character: Character,
  rules: HouseRules,
  whose: string,
): Pick<Play, 'roll' | 'aroundRolls'> {
  const roller = useRoller();
  const [modifier, setModifier] = useState(0);
  const [shown, setShown] = useState<Played<SkillRoll> & { serial: number }>();
  useLayoutEffect(() => setShown(undefined), [whose]);
  const termsOf = (each: Rollable): Term[] => [...rollTerms(character, each), difficultyTerm(modifier)];
  const make = (each: Rollable): void =>
    roller.roll({
      title: `${nameOf(character)}, ${each.name}`,
      rule: (dice) => skillRoll(termsOf(each), dice, 'D12'),
      describe: describeSkillRoll,
      onRoll: (played) => setShown({ ...played, serial: (shown?.serial ?? 0) + 1 }),
    });

  const roll = (each: Rollable): JSX.Element => (
    <RollButton name={each.name} level={each.level} target={totalOf(termsOf(each))} onClick={() => make(each)} />
  );
  const untrained = untrainedRolls(character, rules);
  const aroundRolls = (rolls: JSX.Element): JSX.Element => (
    <div class="sheet-rolls">
      <div class="fields no-print">
        <DifficultyField value={modifier} onChange={setModifier} />
      </div>
      <div class="sheet-hint no-print">
        <p class="note">{woundNote(character)}</p>
        <RealDiceSwitch />
      </div>
      <Unhurried>{rolls}</Unhurried>
      {untrained.length > 0 && (
        <div class="no-print">
          <Fold title="Untrained skills">
            <div>{untrained.map(roll)}</div>
          </Fold>
        </div>
      )}
      <div class="sheet-result no-print" aria-live="polite">
        <FacePrompt asking={roller.asking} />
        {shown && !roller.asking && (
          <div key={shown.serial}>
            <Faces throws={shown.throws} />
            <div>
              <output name="result">{describeSkillRoll(shown.result)}</output>
              <Working terms={shown.result.terms} />
            </div>
            <Button kind="quiet" label="Close the result" onClick={() => setShown(undefined)}>
              ×
            </Button>
          </div>
        )}
      </div>
    </div>
  );
  return { roll, aroundRolls };
}
