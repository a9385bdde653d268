import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SkillId } from '../../rules/character/skills.ts';
import { STATS, type StatId } from '../../rules/character/stats.ts';
import { Select } from '../../ui/Select.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { CustomSkillRows, ListedSkillRows } from './SkillRows.tsx';
import { Step } from './Step.tsx';
import { useCharacterDraft } from './use-character-draft.ts';

/** The buy controls under one entry of the skill list. */
export function SkillBuy({ skills }: { readonly skills: readonly SkillId[] }): JSX.Element {
  const draft = useCharacterDraft();
  return (
    <Unhurried class="tallies alone no-print" data-pagefind-ignore>
      {skills.map((id) => (
        <ListedSkillRows key={id} id={id} draft={draft} />
      ))}
    </Unhurried>
  );
}

export function CustomSkillBuy(): JSX.Element {
  const draft = useCharacterDraft();
  const [stat, setStat] = useState<StatId>('in');
  return (
    <Step title="Custom skills">
      <Select label="Comes under" options={STATS} value={stat} onChange={setStat} />
      <div class="tallies">
        <CustomSkillRows stat={stat} draft={draft} />
      </div>
    </Step>
  );
}
