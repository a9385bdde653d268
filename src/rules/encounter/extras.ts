import { capitalise, figure } from '../../text/format.ts';
import { accept, type Reading, refuse } from '../../text/reading.ts';
import { untrainedLevel } from '../character/untrained.ts';
import { quickFighter } from '../combat/fighter.ts';
import { type WeaponId, weapon } from '../combat/weapons.ts';
import { type HouseRules, STANDARD_RULES } from '../house-rules.ts';
import type { PersonRecruit } from './actions.ts';
import { MOST } from './limits.ts';

/** The few numbers that make a nameless opponent. */
export interface Extra {
  readonly ag: number;
  readonly st: number;
  /** Their level with their weapon, with any gun, and at the controls of any vehicle. */
  readonly level: number;
  readonly weapon: WeaponId;
}

export const USUAL_EXTRA: Extra = { ag: 5, st: 5, level: 5, weapon: 'slug-pistol' };

const GRENADES_EACH = 3;

/** Someone nameless has an average Intelligence, for a try at first aid. */
export const UNTRAINED_MEDICINE = untrainedLevel(5);

export function extraRecruit(
  name: string,
  { ag, st, level, weapon: id }: Extra = USUAL_EXTRA,
  rules: HouseRules = STANDARD_RULES,
): PersonRecruit {
  const { skill, blast } = weapon(id);
  const melee = rules.boughtMelee ? untrainedLevel(ag) : ag;
  const skills = { melee, 'small-arms': level, 'heavy-weapons': level, [skill]: level };
  return {
    kind: 'person',
    fighter: quickFighter(name, ag, st, { skills, weapons: [id] }),
    training: {
      drive: level,
      'pilot-helicopter': level,
      'pilot-jet': level,
      ...(rules.untrainedRolls && { medicine: UNTRAINED_MEDICINE }),
    },
    ...(blast && { shots: { [id]: GRENADES_EACH } }),
  };
}

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

const singular = (name: string): string =>
  name.replace(/(aries|men|ieves|(ss|ch|sh|x)es|[^s]s)$/i, (end) =>
    /men/i.test(end)
      ? 'man'
      : end
          .replace(/ries$/i, 'ry')
          .replace(/ieves$/i, 'ief')
          .replace(/(?<=ss|ch|sh|x)es$|s$/i, ''),
  );

/** Reads "3 pirates", "two guards" or "Jordan" as a number of people and the name of one. */
export function readGang(text: string): Reading<{ readonly count: number; readonly name: string }> {
  const typed = text.normalize('NFKC').trim();
  const [opening = '', number = '1'] =
    new RegExp(`^(-?\\d[\\d,.]*|${NUMBERS.join('|')})(?: ?[x×])?(?:\\s+|$)`, 'i').exec(typed) ?? [];
  const count = NUMBERS.indexOf(number.toLowerCase()) + 1 || Number(number.replace(/,(?=\d{3})/g, ''));
  const name = typed.slice(opening.length);
  if (!Number.isInteger(count) || count < 1 || count > MOST.combatants) {
    return refuse(`Add from 1 to ${figure(MOST.combatants)} people: an encounter holds no more.`);
  }
  if (!name) return refuse('Say who they are, as in “3 pirates”.');
  if (name.length > MOST.name) return refuse(`Keep the name to ${MOST.name} letters.`);
  return accept({ count, name: capitalise(count > 1 ? singular(name) : name) });
}
