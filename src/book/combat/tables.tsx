import { writeModifier } from '../../dice/formula.ts';
import { closeDodgePool, dodgeAgainstLaser, rangedDodgePool } from '../../rules/combat/defence.ts';
import { LOCATIONS } from '../../rules/combat/hit-location.ts';
import { THROWN_DV } from '../../rules/combat/improvised.ts';
import { FAULTS, RISKY_FACE } from '../../rules/combat/malfunction.ts';
import { RUNNING_PENALTY } from '../../rules/combat/movement.ts';
import { bandEnds, RANGE_BANDS } from '../../rules/combat/range.ts';
import { SCATTER_DIRECTIONS } from '../../rules/combat/scatter.ts';
import {
  BAD_VISIBILITY,
  COVER,
  SITTING_DUCK,
  SIZES,
  TARGET_PRONE,
  TARGET_RUNNING,
} from '../../rules/combat/situation.ts';
import { damageFormula, isClose, WEAPONS, type Weapon } from '../../rules/combat/weapons.ts';
import { woundLevel } from '../../rules/wounds/hit-points.ts';
import { capitalise, count, figure, list, signed, signedRange } from '../../text/format.ts';
import { Roll } from '../../ui/Roll.tsx';
import type { Row, TableProps } from '../../ui/Table.tsx';
import { writeFaces } from '../../widgets/hit-location/location-table.ts';
import { STAT_RANGE } from '../character/stat-range.ts';
import { figureColumns } from '../figure-columns.ts';

const modifierRow = (id: string, name: string, modifier: number): Row => ({ id, cells: [name, signed(modifier)] });

export const DODGE_TABLE: TableProps = {
  id: 'dodge-table',
  caption: 'Dodging: the most it can do',
  columns: ['Against', ...figureColumns(...STAT_RANGE.map((ag) => `AG ${ag}`))],
  rows: [
    { cells: ['Blows', ...STAT_RANGE.map(closeDodgePool)] },
    { cells: ['Shots, throws', ...STAT_RANGE.map(rangedDodgePool)] },
    { cells: ['Lasers', ...STAT_RANGE.map(rangedDodgePool).map(dodgeAgainstLaser)] },
  ],
};

export const RANGE_TABLE: TableProps = {
  id: 'range-table',
  caption: 'Range modifiers',
  columns: ['Range', ...figureColumns('Out to', 'Modifier')],
  rows: RANGE_BANDS.map(({ id, name, times, near, far }) => ({
    id: `range-${id}`,
    cells: [
      `${name} range`,
      times === 1 ? 'R' : `${times} × R`,
      near > 0 ? signedRange(far, near) : signedRange(near, far),
    ],
  })),
};

const calledModifier = (id: string): number => LOCATIONS.find((row) => row.id === id)?.called ?? 0;

export const CALLED = { head: calledModifier('head'), limb: calledModifier('arm') };

export const SITUATION_TABLE: TableProps = {
  id: 'situation-table',
  caption: 'Situation modifiers',
  columns: ['Situation', ...figureColumns('Modifier')],
  rows: [
    modifierRow('attacker-lightly-wounded', 'Attacker lightly wounded (Flesh Wound)', woundLevel('flesh').penalty),
    modifierRow(
      'attacker-heavily-wounded',
      'Attacker heavily wounded (Badly Wounded)',
      woundLevel('badly-wounded').penalty,
    ),
    modifierRow('attacker-running', 'Attacker running', RUNNING_PENALTY),
    modifierRow('target-running', 'Target running', TARGET_RUNNING),
    modifierRow('target-prone', 'Target prone', TARGET_PRONE),
    modifierRow('sitting-duck', 'Target a sitting duck', SITTING_DUCK),
    ...COVER.map(({ hidden, modifier }) => modifierRow(`cover-${hidden}`, `Target ${hidden}% in cover`, modifier)),
    modifierRow('bad-visibility', 'Bad visibility: fog, smoke, darkness', BAD_VISIBILITY),
    modifierRow('head-shot', 'Head shot', CALLED.head),
    modifierRow('limb-shot', 'Limb shot', CALLED.limb),
  ],
};

export const SIZE_TABLE: TableProps = {
  id: 'size-table',
  caption: 'Target size',
  columns: ['Size', ...figureColumns('Modifier')],
  rows: SIZES.map(({ name, modifier }) => ({ cells: [name, signed(modifier)] })),
};

export const SCATTER_TABLE: TableProps = {
  id: 'scatter-table',
  caption: 'Grenade scatter direction',
  columns: ['It lands', ...figureColumns('Second die')],
  rows: SCATTER_DIRECTIONS.map((row) => ({ cells: [row.name, writeFaces(row)] })),
};

/** "½ ST +1", or "+3". */
export const writeDv = ({ muscled, damage }: Weapon): string =>
  muscled ? `½\u00a0ST\u00a0${writeModifier(damage.modifier)}`.trim() : signed(damage.modifier);

const writeRange = ({ range }: Weapon): string => (range === 'strength' ? 'ST' : `${range ?? 'Personal'}`);

const weaponRow = (each: Weapon): Row => ({
  id: each.id,
  cells: [
    each.family === 'body' ? 'Punch, kick, headbutt' : each.name,
    each.damage.count > 0 ? writeDv(each) : '–',
    writeRange(each),
    each.ammo ?? '–',
    each.price ? figure(each.price) : '–',
  ],
});

export const WEAPON_TABLE: TableProps = {
  id: 'weapon-table',
  caption: 'Weapons',
  columns: ['Weapon', ...figureColumns('DV', 'Range', 'Ammo', 'Price')],
  rows: [
    ...WEAPONS.filter(isClose).map(weaponRow),
    { id: 'thrown-weapon', cells: ['Thrown weapon', `Item ${signed(THROWN_DV)}`, 'ST', '–', '–'] },
    ...WEAPONS.filter((each) => !isClose(each)).map(weaponRow),
  ],
};

export const REACH_TABLE: TableProps = {
  id: 'reach-table',
  caption: 'Weapon ranges, in metres',
  columns: ['Weapon', ...figureColumns(...RANGE_BANDS.map(({ name }) => name))],
  rows: WEAPONS.flatMap(({ id, name, range }) =>
    typeof range === 'number' ? { id: `${id}-ranges`, cells: [name, ...bandEnds(range)] } : [],
  ),
};

export const THROW_TABLE: TableProps = {
  id: 'throw-table',
  caption: 'Throwing ranges, in metres',
  columns: ['Thrower', ...figureColumns(...RANGE_BANDS.map(({ name }) => name))],
  rows: STAT_RANGE.map((st) => ({ cells: [`ST ${st}`, ...bandEnds(st)] })),
};

export const MUSCLE_TABLE: TableProps = {
  id: 'muscle-table',
  caption: 'DV in close combat',
  columns: ['Weapon', ...figureColumns(...STAT_RANGE.map((st) => `ST ${st}`))],
  rows: WEAPONS.filter(isClose).map((each) => ({
    cells: [each.name, ...STAT_RANGE.map((st) => signed(damageFormula(each, st).modifier))],
  })),
};

export const MALFUNCTION_TABLE: TableProps = {
  id: 'malfunction-table',
  caption: 'Jams and overheating',
  columns: ['Gun', 'Check after', ...figureColumns('Die', 'Out for')],
  rows: Object.entries(FAULTS).flatMap(([family, { after, results }]) =>
    results.map(({ faces, rounds }) => ({
      cells: [
        capitalise(family),
        after === 'extra-shot' ? 'Extra shot' : `Natural ${RISKY_FACE}`,
        list(faces.map(String), 'or'),
        typeof rounds === 'number' ? (
          count(rounds, 'round')
        ) : (
          <>
            <Roll of={rounds} /> rounds
          </>
        ),
      ],
    })),
  ),
};
