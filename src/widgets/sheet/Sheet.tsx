import type { ComponentChildren, JSX } from 'preact';
import { type Character, carries } from '../../rules/character/character.ts';
import { ownedSkills } from '../../rules/character/levels.ts';
import { type Rollable, statRolls } from '../../rules/character/rollable.ts';
import { WEAPONS, type Weapon } from '../../rules/combat/weapons.ts';
import { writePossession } from '../../rules/equipment/shop.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import type { Health } from '../../rules/wounds/health.ts';
import { writeHitPoints } from '../../rules/wounds/hit-points.ts';
import { WoundTrack } from '../wounds/WoundTrack.tsx';
import { FIGURES } from './figures.ts';
import { Box, Rules, SheetFrame } from './SheetFrame.tsx';
import { WeaponLine } from './WeaponLine.tsx';

/** The live parts of a sheet. */
export interface Play {
  readonly roll: (roll: Rollable) => JSX.Element;
  /** Goes around the stats and skills, to add the difficulty and the result. */
  readonly aroundRolls: (rolls: JSX.Element) => JSX.Element;
  readonly attack: (arm: Weapon) => JSX.Element;
  readonly ammunition: (arm: Weapon) => ComponentChildren;
  readonly resolver: ComponentChildren;
  /** Stands under the wound track. */
  readonly hits: ComponentChildren;
  readonly onHealth: (health: Health) => void;
}

interface Props {
  readonly character: Character;
  readonly rules: HouseRules;
  readonly play?: Play;
}

export const Level = ({ name, level }: { readonly name: string; readonly level?: number }): JSX.Element => (
  <p class="sheet-level">
    <span>{name} </span>
    <b>{level}</b>
  </p>
);

/** How many lines each box has on paper, counting those that are filled. */
const LINES = { skills: 9, weapons: 4, equipment: 4 };

/** Notes of more letters than this would overrun half the width of the paper, and so take all of it. */
const SHORT_NOTES = 300;

export function Sheet({ character, rules, play }: Props): JSX.Element {
  const { stats, health, equipment, notes } = character;
  const skills = ownedSkills(character);
  const arms = WEAPONS.filter(({ id }) => id === 'unarmed' || carries(character, id)).reverse();
  const line = (roll: Rollable): JSX.Element => play?.roll(roll) ?? <Level name={roll.name} level={roll.level} />;
  const rolls = (
    <div class="sheet-stats">
      {statRolls(character).map((stat) => {
        const owned = skills.filter((skill) => skill.stat === stat.stat);
        return (
          <div>
            {[stat, ...owned].map(line)}
            <Rules lines={LINES.skills - owned.length} />
          </div>
        );
      })}
    </div>
  );
  return (
    <SheetFrame character={character}>
      {play?.aroundRolls(rolls) ?? rolls}
      <Box title={`Hit points ${writeHitPoints(stats.st)}`} kind="wounds">
        <WoundTrack st={stats.st} health={health} onChange={play?.onHealth} />
        {play?.hits}
      </Box>
      <Box title="In action" kind="figures">
        {FIGURES.map(({ name, of }) => (
          <p class="sheet-level">
            <span>{name} </span>
            <b>{of(stats)}</b>
          </p>
        ))}
      </Box>
      <Box title="Weapons" kind="weapons">
        {play && <p class="note no-print">Tap a weapon to attack with it.</p>}
        {arms.map((arm) => (
          <WeaponLine key={arm.id} character={character} arm={arm} rules={rules} title={play?.attack(arm) ?? arm.name}>
            {play?.ammunition(arm)}
          </WeaponLine>
        ))}
        <Rules lines={LINES.weapons - arms.length} />
        {play?.resolver}
      </Box>
      <Box title="Equipment" kind={equipment.length > 0 ? 'kit' : 'kit on-paper'}>
        <p>{equipment.map(writePossession).join(' · ')}</p>
        <Rules lines={LINES.equipment - Math.ceil(equipment.length / 2)} />
      </Box>
      <Box title="Notes" kind={notes.trim() ? `notes${notes.length > SHORT_NOTES ? ' long' : ''}` : 'notes on-paper'}>
        <p>{notes}</p>
        <Rules lines={notes.trim() ? 0 : LINES.equipment} />
      </Box>
    </SheetFrame>
  );
}
