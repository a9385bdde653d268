import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { rollLive } from '../../dice/live.ts';
import { poolProblems } from '../../rules/character/problems.ts';
import { SKILLS } from '../../rules/character/skills.ts';
import { skillPointsLeft } from '../../rules/character/spending.ts';
import { STATS, type StatId, statById } from '../../rules/character/stats.ts';
import { figure } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { Meter } from './Meter.tsx';
import { RulesNotice } from './RulesNotice.tsx';
import { CustomSkillRows, ListedSkillRows } from './SkillRows.tsx';
import { Faults, Step } from './Step.tsx';
import { useCharacterDraft } from './use-character-draft.ts';
import './skills-step.css';

/** The four pools, one at a time, with the open pool's meter kept in view. */
export function SkillsStep(): JSX.Element {
  const draft = useCharacterDraft();
  const { value, change } = draft;
  const [open, setOpen] = useState<StatId>('ag');
  const top = useRef<HTMLDivElement>(null);
  const pools = useRef<HTMLDivElement>(null);
  const stat = statById(open);
  const next = STATS[STATS.indexOf(stat) + 1];
  const turnTo = (id: StatId): void => {
    setOpen(id);
    // In the frame itself, the measuring that this needs costs no second layout.
    requestAnimationFrame(() => {
      top.current?.scrollIntoView({ block: 'nearest' });
      pools.current?.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true });
    });
  };
  const finish = async (): Promise<void> => {
    const { spendTheRest } = await import('../../rules/character/random.ts');
    change((now) => rollLive((dice) => spendTheRest(now, dice)).result);
  };
  return (
    <Step title="Skills">
      <RulesNotice />
      <p class="note" ref={top}>
        Tap + to buy or raise a skill. The percentage is its chance on an Average roll.
      </p>
      <div class="step-pools" ref={pools}>
        <Choice
          bare
          label="Skill pool"
          options={STATS.map(({ id, short }) => {
            const left = skillPointsLeft(value, id);
            return { id, name: `${short} ${left === 0 ? '✓' : figure(left)}` };
          })}
          value={open}
          onChange={turnTo}
        />
        <Meter
          label={`${stat.name} points left`}
          name="skill-points"
          total={value.stats[open]}
          left={skillPointsLeft(value, open)}
        />
      </div>
      <Unhurried class="tallies" key={open}>
        {SKILLS.filter((skill) => skill.stat === open).map(({ id }) => (
          <ListedSkillRows key={id} id={id} draft={draft} linked />
        ))}
        <CustomSkillRows stat={open} draft={draft} />
      </Unhurried>
      <Faults problems={STATS.flatMap((each) => poolProblems(value, each))} />
      <div class="actions no-print">
        {next && <Button onClick={() => turnTo(next.id)}>On to {next.name}</Button>}
        <Button kind="quiet" disabled={STATS.every(({ id }) => skillPointsLeft(value, id) <= 0)} onClick={finish}>
          Spend the rest for me
        </Button>
      </div>
    </Step>
  );
}
