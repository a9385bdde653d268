import { writeFormula } from '../../../dice/formula.ts';
import { totalOf } from '../../../dice/working.ts';
import { STAT_LEVELS } from '../../../rules/character/stats.ts';
import { type Attack, type AttackResult, attackOn, resolveAttack, type Strike } from '../../../rules/combat/attack.ts';
import { closeDodgePool } from '../../../rules/combat/defence.ts';
import { type Fighter, quickFighter } from '../../../rules/combat/fighter.ts';
import { fighterOf } from '../../../rules/combat/fighter-of.ts';
import { type Entrant, INITIATIVE_DIE, rollInitiative } from '../../../rules/combat/initiative.ts';
import { toHitTerms } from '../../../rules/combat/to-hit.ts';
import { ATTACK_SKILLS, damageFormula, type Weapon, weapon } from '../../../rules/combat/weapons.ts';
import { type Contestant, winChance } from '../../../rules/core/opposed-roll.ts';
import { ROUND_SECONDS, secondsOf } from '../../../rules/core/round.ts';
import { levelTerm, successChance } from '../../../rules/core/skill-roll.ts';
import { canAct } from '../../../rules/wounds/health.ts';
import { signed } from '../../../text/format.ts';
import type { Beat, Move, Player, Sequel, Turn } from './beat.ts';
import { tellHisBlow, tellYourBlow } from './blows.ts';
import type { FightEnd } from './ending.ts';
import { rescue } from './rescue.ts';

export const FIGHT_ROUNDS = 3;

const [FIST, CLUB] = [weapon('unarmed'), weapon('club')];
const JACKER = quickFighter('The Jacker', STAT_LEVELS.average, STAT_LEVELS.average);

const AFTER_FIGHT: Readonly<Record<FightEnd, string>> = {
  captured:
    'Pike sits down, thinks about it, and lies flat. Behind you the airlock closes. His friends were as good as their word.',
  fled: 'Time is up. Pike looks at the crate, and at you, and dives empty-handed through the airlock as it closes.',
  floored:
    'The deck comes up to meet you. When you can see again, Wren is patting your cheek, and Pike and the crate have gone.',
  yielded:
    'You step out of his way. He gives you one astonished look, and drags the crate through the airlock as it closes.',
};

interface Brawl {
  readonly player: Player;
  readonly you: Fighter;
  readonly jacker: Fighter;
  readonly armed: boolean;
  readonly youFirst: boolean;
  /** Turns taken so far, two to a round. */
  readonly turns: number;
  /** The points of your last dodge, until your next turn. */
  readonly debt: number;
}

const roundOf = ({ turns }: Brawl): number => Math.floor(turns / 2) + 1;

const stunning = ({ player }: Brawl, attacker: Fighter, arm: Weapon, target: Fighter, rest: Partial<Attack>): Attack =>
  attackOn(attacker, arm, target, { ...rest, stun: true, rules: player.rules });

/** A move that is one attack, by either side. */
function blow(
  attack: Attack,
  of: string,
  after: (result: AttackResult, strike: Strike) => Sequel,
): Pick<Move, 'odds' | 'rule'> {
  const sum = { label: 'Target', terms: toHitTerms(attack) };
  return {
    odds: { of, chance: successChance(totalOf(sum.terms)), sum },
    rule: (dice) => {
      const result = resolveAttack(attack, dice);
      const strike = result.strikes[0] as Strike;
      const { damage, roll } = strike;
      return {
        verdict: damage ? `A hit, for ${damage.damage} stun damage` : `A miss: rolled ${roll.face}`,
        sums: damage ? [sum, { label: 'Damage', terms: damage.terms }] : [sum],
        ...after(result, strike),
      };
    },
  };
}

function yourTurn(brawl: Brawl): Beat {
  const { you, jacker, debt } = brawl;
  const attack = (name: string, arm: Weapon): Move => ({
    id: arm.id,
    name,
    note: `${ATTACK_SKILLS[arm.skill]} ${you.skills[arm.skill]}, for ${writeFormula(damageFormula(arm, you.st))} damage`,
    ...blow(stunning(brawl, you, arm, jacker, { debt }), 'Chance to hit', ({ health }, strike) =>
      nextTurn(
        { ...brawl, jacker: { ...jacker, health }, debt: 0 },
        tellYourBlow(strike, arm === CLUB, roundOf(brawl)),
      ),
    ),
  });
  const yielded = (): Turn => ({ verdict: 'You stand aside', sums: [], ...finish(brawl, 'yielded', []) });
  return {
    lesson:
      roundOf(brawl) === 1
        ? `An attack is a skill roll. If it hits, one die shows where, and another how hard: ${writeFormula(damageFormula(CLUB, you.st))} means a ${CLUB.damage.sides}-sided die plus the Damage Value, or DV, of your weapon and the arm behind it.`
        : undefined,
    question: `Round ${roundOf(brawl)}: your turn`,
    fighters: [you, jacker],
    moves: [
      attack('Swing the torch', CLUB),
      attack('Throw a punch', FIST),
      { id: 'yield', name: 'Let him have the crate', note: 'Ends the fight, with no roll', rule: yielded },
    ],
  };
}

function hisTurn(brawl: Brawl): Beat {
  const { you, jacker, armed } = brawl;
  const meet = (id: string, name: string, note: string, points: number): Move => ({
    id,
    name,
    note,
    ...blow(
      stunning(brawl, jacker, armed ? CLUB : FIST, you, { defence: { kind: 'dodge', points } }),
      'His chance to hit',
      ({ health, defence }, strike) =>
        nextTurn(
          { ...brawl, you: { ...you, health }, debt: defence.points },
          tellHisBlow(strike, armed, roundOf(brawl)),
        ),
    ),
  });
  const pool = closeDodgePool(you.ag);
  return {
    lesson:
      roundOf(brawl) === 1
        ? 'Before an enemy rolls, you may dodge. That makes you harder to hit, but the same number comes off your own next turn. At a table the game master would roll for him. Here, you do.'
        : undefined,
    question: `Round ${roundOf(brawl)}: he ${armed ? 'swings the cudgel' : 'comes at you'}`,
    fighters: [you, jacker],
    moves: [
      meet('stand', 'Stand your ground', 'No penalty to either of you', 0),
      meet('dodge', 'Dodge', `${signed(-pool)} to his roll, and to your next`, pool),
    ],
  };
}

const finish = ({ player, you }: Brawl, end: FightEnd, told: readonly string[]): Sequel => ({
  told: [...told, AFTER_FIGHT[end]],
  next: rescue(player, you, end),
});

function turn(brawl: Brawl, told: readonly string[]): Sequel {
  const { you, jacker, turns, youFirst } = brawl;
  if (!canAct(jacker)) return finish(brawl, 'captured', told);
  if (!canAct(you)) return finish(brawl, 'floored', told);
  if (roundOf(brawl) > FIGHT_ROUNDS) return finish(brawl, 'fled', told);
  return { told, next: (turns % 2 === 0) === youFirst ? yourTurn(brawl) : hisTurn(brawl) };
}

const nextTurn = (brawl: Brawl, told: readonly string[]): Sequel => turn({ ...brawl, turns: brawl.turns + 1 }, told);

/** Initiative, and then a brawl of a few rounds at most. */
export function fight(player: Player, armed: boolean): Beat {
  const you = { ...fighterOf(player.hero, player.rules), name: 'You', armour: [] };
  const side = ({ name, ag }: Fighter): Entrant & Contestant => ({
    name,
    agility: ag,
    terms: [levelTerm(ag, 'Agility')],
  });
  const sides = [side(you), side(JACKER)] as const;
  const initiative: Move = {
    id: 'initiative',
    name: 'Roll for initiative',
    note: `Agility ${you.ag}, against his ${JACKER.ag}`,
    odds: { of: 'Chance to go first', chance: winChance(...sides), sum: { label: 'You add', terms: sides[0].terms } },
    rule: (dice) => {
      const order = rollInitiative(sides, dice);
      const youFirst = order[0]?.who === sides[0];
      const totals = order.map(({ total, rerolls }) => rerolls.at(-1) ?? total).join(' to ');
      const opener = youFirst ? 'His shoulder drops, and you see it coming.' : 'He is quicker than he looks.';
      return {
        verdict: `${youFirst ? 'You go' : 'He goes'} first, by ${totals}`,
        sums: [],
        ...turn({ player, you, jacker: JACKER, armed, youFirst, turns: 0, debt: 0 }, [opener]),
      };
    },
  };
  return {
    chapter: {
      title: 'The fight',
      story: [
        `His comlink crackles. “${secondsOf(FIGHT_ROUNDS)} seconds, Pike, and we close the lock. Bring that crate, or don’t bother coming.”`,
        `You step between him and the airlock. “Sorry,” he says, and seems to mean it, and ${armed ? 'lifts the cudgel' : 'puts up his fists'}.`,
      ],
    },
    lesson: `A fight is played in rounds of ${ROUND_SECONDS} seconds, with one turn each in every round. To settle who goes first, which is called initiative, everyone rolls a ${INITIATIVE_DIE.sides}-sided die and adds their Agility. Blows wear down hit points, which measure how much a body can take, but you are both striking to stun, so nobody will die of this. Hold him for ${FIGHT_ROUNDS} rounds.`,
    question: 'Who moves first?',
    moves: [initiative],
  };
}
