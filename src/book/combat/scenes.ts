import { replay } from '../../dice/scripted.ts';
import { type Attack, type AttackResult, resolveAttack } from '../../rules/combat/attack.ts';
import { type Fighter, quickFighter } from '../../rules/combat/fighter.ts';
import { fighterOf } from '../../rules/combat/fighter-of.ts';
import { STANDARD_RULES } from '../../rules/house-rules.ts';
import { castMember } from '../character/cast.ts';
import { writeTotal } from '../write-total.ts';

/** A ready-made character by first name, ready for a fight. */
export const cast = (first: string): Fighter => fighterOf(castMember(first), STANDARD_RULES);

export const JACKER = quickFighter('Jacker', 5, 5, { skills: { brawling: 7, melee: 6, 'small-arms': 6 } });

interface ToldStrike {
  /** The target number, with its working. */
  readonly needs: string;
  readonly face: number;
  readonly damage?: string;
  readonly wound?: string;
}

/** An attack played on the given faces, with each strike's working written out for the prose. */
export function scene(attack: Attack, ...faces: number[]): Attack & AttackResult & { told: ToldStrike[] } {
  const { result } = replay((dice) => resolveAttack(attack, dice), faces);
  const told = result.strikes.map(({ roll, damage, injury }) => ({
    needs: writeTotal(roll.terms),
    face: roll.face,
    damage: damage && writeTotal(damage.terms),
    wound: injury?.level.name,
  }));
  return { ...attack, ...result, told };
}
