import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOUNDS } from '../../rules/character/bounds.ts';
import { BLANK_CHARACTER } from '../../rules/character/character.ts';
import { STATS } from '../../rules/character/stats.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { readNumber } from '../../text/read-number.ts';
import { Alert } from '../../ui/Alert.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import { useQuery } from '../../ui/use-query.ts';
import { PlayableSheet } from '../sheet/PlayableSheet.tsx';
import { DetailsStep } from './DetailsStep.tsx';
import { QuickStart } from './QuickStart.tsx';
import { ReviewStep } from './ReviewStep.tsx';
import { ShopStep } from './ShopStep.tsx';
import { SkillsStep } from './SkillsStep.tsx';
import { StatsStep } from './StatsStep.tsx';
import { Summary } from './Summary.tsx';
import { useCharacterDraft } from './use-character-draft.ts';
import './builder.css';

/** Starts a new draft from `?ag=6&in=5&pe=5&st=5`, and explains any part that it cannot read. */
function FromQuery({ houseRules }: Pick<typeof BLANK_CHARACTER, 'houseRules'>): JSX.Element {
  const { startNew } = useCharacterDraft();
  const [refused, setRefused] = useState<string>();
  useQuery((query) => {
    if (!STATS.some(({ id }) => query.has(id))) return;
    const stats = { ...BLANK_CHARACTER.stats };
    const problems: string[] = [];
    for (const { id, name } of STATS.filter((stat) => query.has(stat.id))) {
      const reading = readNumber(query.get(id) ?? '', `${name} in the link`, BOUNDS.stat);
      if (reading.ok) stats[id] = reading.value;
      else problems.push(`${reading.problem} It starts at ${stats[id]} instead.`);
    }
    setRefused(problems.join(' '));
    startNew({ ...BLANK_CHARACTER, stats, houseRules });
  });
  return <Alert>{refused}</Alert>;
}

/** Every step on one screen. It is one island, so that the sheet is the reader's own whenever they print. */
export function CharacterBuilder(): JSX.Element {
  const houseRules = useHouseRules();
  return (
    <div class="builder">
      {useAwake() && <FromQuery houseRules={houseRules} />}
      <QuickStart inPage />
      <div class="panes">
        <div>
          <div id="your-character">
            <DetailsStep />
          </div>
          <div id="your-stats">
            <StatsStep />
          </div>
        </div>
        <div id="your-skills">
          <SkillsStep />
        </div>
      </div>
      <div id="your-kit">
        <ShopStep />
      </div>
      <div id="your-sheet">
        <ReviewStep />
        <PlayableSheet />
      </div>
      <Summary inPage />
    </div>
  );
}
