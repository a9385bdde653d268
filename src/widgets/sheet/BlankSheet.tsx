import type { JSX } from 'preact';
import { isStarting } from '../../rules/character/levels.ts';
import { SKILLS } from '../../rules/character/skills.ts';
import { STAT_LEVELS, STATS } from '../../rules/character/stats.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { WoundTrack } from '../wounds/WoundTrack.tsx';
import { FIGURES } from './figures.ts';
import { Level } from './Sheet.tsx';
import { Box, Rules, SheetFrame } from './SheetFrame.tsx';

const LINES = { skills: 14, weapons: 3, equipment: 4 };

/** A sheet for a pencil, with every listed skill and enough boxes for the strongest new character. */
export const BlankSheet = ({ rules }: { readonly rules: HouseRules }): JSX.Element => (
  <SheetFrame>
    <div class="sheet-stats">
      {STATS.map(({ id, name }) => {
        const listed = SKILLS.filter(({ stat }) => stat === id);
        return (
          <div>
            <Level name={name} />
            {listed.map((skill) => (
              <Level
                name={`${skill.name}${skill.specialties ? ' ________' : ''}${isStarting(skill.id, rules) ? ' (free)' : ''}`}
              />
            ))}
            <Rules lines={LINES.skills - listed.length} />
          </div>
        );
      })}
    </div>
    <Box title="Hit points ____ / ____ / ____" kind="wounds">
      <WoundTrack st={STAT_LEVELS.highest} />
    </Box>
    <Box title="In action" kind="figures">
      {FIGURES.map(({ name }) => (
        <Level name={name} />
      ))}
    </Box>
    <Box title="Weapons: skill, damage, range and shots" kind="weapons">
      <Rules lines={LINES.weapons} />
    </Box>
    <Box title="Equipment" kind="kit">
      <Rules lines={LINES.equipment} />
    </Box>
    <Box title="Notes" kind="notes">
      <Rules lines={LINES.equipment} />
    </Box>
  </SheetFrame>
);
