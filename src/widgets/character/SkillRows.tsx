import type { JSX } from 'preact';
import { careerNamed } from '../../rules/character/careers.ts';
import type { Character, SkillChoice, SkillRef } from '../../rules/character/character.ts';
import { choiceOf, levelOf, skillKey, skillName, statOf } from '../../rules/character/levels.ts';
import { choiceProblems } from '../../rules/character/problems.ts';
import { listedSkill, type SkillId } from '../../rules/character/skills.ts';
import {
  lowering,
  type Move,
  nameTaken,
  raising,
  skillNamed,
  unmetNeed,
  withChoice,
} from '../../rules/character/spending.ts';
import type { StatId } from '../../rules/character/stats.ts';
import { successChance } from '../../rules/core/skill-roll.ts';
import type { Draft } from '../../state/draft.ts';
import { count, percent } from '../../text/format.ts';
import { href } from '../../ui/href.ts';
import { NameSkill } from './NameSkill.tsx';
import { Faults } from './Step.tsx';
import { TallyRow } from './TallyRow.tsx';

interface Props {
  readonly draft: Draft<Character>;
  /** Links each name to its entry in the skill list. */
  readonly linked?: boolean;
}

const make =
  (move: typeof raising, ref: SkillRef): ((character: Character) => Character) =>
  (character) => {
    const made = move(character, ref);
    return made ? withChoice(character, made.to) : character;
  };

function buyNamed({ value, change }: Draft<Character>, ref: SkillRef): string | undefined {
  const refusal = nameTaken(value, ref);
  if (!refusal) change(make(raising, ref));
  return refusal;
}

function offer(character: Character, move: Move | undefined): string {
  if (!move) return 'at its limit';
  const need = unmetNeed(character, move.to);
  if (need) return `needs ${skillName({ skill: need })}`;
  return `${move.cost > 0 ? count(move.cost, 'point') : 'a grant'} for level ${levelOf(character, move.to)}`;
}

function nameOf(of: SkillRef, { draft, linked }: Props): JSX.Element {
  const entry = listedSkill(of.skill)?.name.replace(/ \(.*/, '').replace(' ', '-').toLowerCase();
  const suits = careerNamed(draft.value.career)?.skills.some((id) => id === of.skill);
  return (
    <span>
      {linked && entry ? <a href={`${href('/rules/skill-list/')}#${entry}`}>{skillName(of)}</a> : skillName(of)}
      {suits && <em> suits you</em>}
    </span>
  );
}

function SkillRow({ draft, linked, choice }: Props & { readonly choice: SkillChoice }): JSX.Element {
  const { value, change } = draft;
  const name = skillName(choice);
  const level = levelOf(value, choice);
  const up = raising(value, choice);
  const held = level !== undefined || choice.points > 0;
  return (
    <TallyRow
      name={nameOf(choice, { draft, linked })}
      note={`${level === undefined ? '' : `${percent(successChance(level))} · `}${offer(value, up)}`}
      tally={held ? { label: `${name} level`, value: level ?? 0 } : undefined}
      less={{ label: `Lower ${name}` }}
      onLess={lowering(value, choice) && (() => change(make(lowering, choice)))}
      onMore={up && (() => change(make(raising, choice)))}
      more={{
        label: `${level === undefined ? 'Buy' : 'Raise'} ${name}`,
        unwise: up && !up.legal,
      }}
    >
      <Faults problems={choiceProblems(value, choice)} />
    </TallyRow>
  );
}

/** The controls for one listed skill: a row, or a row for each specialty and one to add another. */
export function ListedSkillRows({ id, ...props }: Props & { readonly id: SkillId }): JSX.Element {
  const { value } = props.draft;
  const { name = id, specialties } = listedSkill(id) ?? {};
  const chosen = value.skills.filter(({ skill }) => skill === id);
  const rows = chosen.length > 0 || specialties ? chosen : [choiceOf(value, { skill: id })];
  const fresh = raising(value, { skill: id });
  return (
    <>
      {rows.map((choice) => (
        <SkillRow key={skillKey(choice)} choice={choice} {...props} />
      ))}
      {specialties && (
        <NameSkill
          name={nameOf({ skill: id }, props)}
          note={`${offer(value, fresh)} in ${chosen.length > 0 ? 'another' : 'one'} specialty`}
          label={`${name} specialty`}
          suggestions={specialties.filter((specialty) => !chosen.some((choice) => choice.specialty === specialty))}
          unwise={!fresh?.legal}
          onName={(specialty) => buyNamed(props.draft, { skill: id, specialty })}
        />
      )}
    </>
  );
}

export function CustomSkillRows({ stat, draft }: Props & { readonly stat: StatId }): JSX.Element {
  const { value } = draft;
  const fresh = raising(value, { skill: '', stat });
  return (
    <>
      {value.skills
        .filter((choice) => !listedSkill(choice.skill) && statOf(choice) === stat)
        .map((choice) => (
          <SkillRow key={skillKey(choice)} choice={choice} draft={draft} />
        ))}
      <NameSkill
        name="A skill of your own"
        note={`${offer(value, fresh)}, if the game master agrees`}
        label="custom skill"
        unwise={!fresh?.legal}
        onName={(typed) => buyNamed(draft, skillNamed(typed, stat))}
      />
    </>
  );
}
