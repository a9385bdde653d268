import type { Played } from '../../../dice/dice.ts';
import { replay } from '../../../dice/scripted.ts';
import type { Character } from '../../../rules/character/character.ts';
import { readyMadeFor } from '../../../rules/character/ready-made.ts';
import type { HouseRules } from '../../../rules/house-rules.ts';
import type { Beat, Move, Turn } from './beat.ts';
import { hatch } from './hatch.ts';

/** All that is kept of a game: the choices, and the faces that the dice showed. The story is told again from these. */
export interface Game {
  readonly career: string;
  /** Those in force when it began, so that a switch cannot rewrite what has happened. */
  readonly rules: HouseRules;
  readonly moves: readonly { readonly id: string; readonly faces: readonly number[] }[];
}

export interface Past extends Played<Turn> {
  readonly beat: Beat;
  readonly move: Move;
}

export interface Telling {
  readonly hero: Character;
  readonly past: readonly Past[];
  readonly now: Beat;
}

/** Tells a game as far as its record makes sense, since it may have been kept from an older version of the scene. */
export function tell({ career, rules, moves }: Game): Telling | undefined {
  const hero = readyMadeFor(career);
  if (!hero) return undefined;
  const past: Past[] = [];
  let now = hatch({ hero, rules: { ...rules } });
  try {
    for (const { id, faces } of moves) {
      const move = now.moves.find((each) => each.id === id);
      if (!move) break;
      const played = replay(move.rule, faces);
      past.push({ ...played, beat: now, move });
      now = played.result.next;
    }
  } catch {
    // The faces no longer fit that move, so the player makes it again.
  }
  return { hero, past, now };
}
