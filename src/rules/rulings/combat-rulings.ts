import { writeFormula } from '../../dice/formula.ts';
import { figure, list, signed } from '../../text/format.ts';
import { spelt } from '../../text/in-words.ts';
import { THROW_METRES_PER_STRENGTH } from '../character/feats.ts';
import { LOCATION_DIE, PHYSICAL_BONUS } from '../combat/hit-location.ts';
import { BLADE_BONUS, CLUB_BONUS, THROWN_DV } from '../combat/improvised.ts';
import { INITIATIVE_DIE } from '../combat/initiative.ts';
import { RUNNING_PENALTY } from '../combat/movement.ts';
import { longestRange, RANGE_BANDS } from '../combat/range.ts';
import { SCATTER_DIE } from '../combat/scatter.ts';
import { BAD_VISIBILITY } from '../combat/situation.ts';
import { BLAST_RADIUS, BOW_SHOTS, RELOAD_ROUNDS, type WeaponId, weapon } from '../combat/weapons.ts';
import { EXTRA_ACTION_PENALTY } from '../core/actions.ts';
import type { Ruling } from './ruling.ts';

const BLAST = writeFormula(weapon('grenade').damage);
const LAST_ROW = LOCATION_DIE.sides;
const price = (id: WeaponId): string => figure(weapon(id).price ?? 0);

export const RULINGS: readonly Ruling[] = [
  {
    id: 'initiative',
    title: 'Ties, wounds and latecomers',
    kind: 'unclear',
    rule: '/rules/combat-round/#initiative',
    book: 'It speaks first of a side winning initiative, and then has individuals roll. It does not say whether Agility is added to a tie-break, or what happens to someone who arrives late.',
    choice: `Each fighter rolls once, with no penalty for wounds. Those who tie roll ${writeFormula(INITIATIVE_DIE)} plus Agility again, for that place only. Someone who arrives or comes round rolls then, and slots in by their total.`,
    reason: 'The book’s example ranks individuals, and moves nobody else when it settles a tie.',
  },
  {
    id: 'movement',
    title: 'Whether moving is an action',
    kind: 'gap',
    rule: '/rules/combat-round/#movement',
    book: 'Movement has no unit, and nothing says whether it counts among the actions of a round.',
    choice: `Movement is in metres. Walking is free, and the ${signed(RUNNING_PENALTY)} is all that running costs.`,
    reason: 'Jumping uses Agility as metres. If a walk were an action, it would cost as much as a run.',
  },
  {
    id: 'who-may-defend',
    title: 'Who may defend, and with what',
    kind: 'gap',
    rule: '/rules/close-combat/#parrying',
    book: 'It names Brawling for blocking a fist, and asks for a suitable object against a weapon. It is silent on surprise, wounds and whether a defence is an action.',
    choice:
      'Parry a weapon with Melee, and a fist with either skill. A defence is not an action and works before your first turn, but you must be aware of the attack. Wounds do not reduce the points that you can spend.',
    reason: 'In the book’s examples, people who have already been hit still defend at full strength.',
  },
  {
    id: 'defence-cost',
    title: 'Which rolls pay for a defence',
    kind: 'conflict',
    rule: '/rules/close-combat/#the-price-of-a-defence',
    book: 'A parry, or a dodge under fire, is paid for on the next attack. A dodge in close combat is paid for on the next attack or actions. No limit of time is given.',
    choice: 'Points spent on a defence come off every roll of the defender’s next turn, and then lapse.',
    reason: 'It fits the examples. If only attacks paid, someone who never attacks could dodge for nothing.',
    houseRule: {
      id: 'defenceCostsAttackOnly',
      name: 'Only attacks pay for a defence',
      effect: 'The penalty falls on attack rolls alone, and waits until the next turn in which the defender attacks.',
    },
  },
  {
    id: 'many-blows',
    title: 'Flurries and several attackers',
    kind: 'unclear',
    rule: '/rules/close-combat/#several-blows',
    book: `One dodge covers all incoming attacks, and parrying two blows costs ${-EXTRA_ACTION_PENALTY} points of skill. Three blows, or two attackers, are not covered, and the example may or may not include the attacker’s own penalty in its last figure.`,
    choice: `Each blow after the first takes ${-EXTRA_ACTION_PENALTY} from the points available. Those spent count against every blow, on top of the attacker’s own penalty, and are paid once. Each attacker is parried separately and the costs add up. A dodge lasts until your next turn and is paid for once, and at most half your Agility counts against blows. You cannot both parry and dodge the same attack.`,
    reason: 'It treats extra parries just as the game treats extra actions.',
  },
  {
    id: 'range-bands',
    title: 'Reading the range levels',
    kind: 'conflict',
    rule: '/rules/ranged-combat/#range',
    book: `R is called both the maximum range and the Short range, with no unit. Three levels have a span of modifiers. The Throwing skill reaches Strength × ${THROW_METRES_PER_STRENGTH}, but a thrown weapon reaches Strength × ${longestRange(1)}.`,
    choice: `R is Short range, in metres, and the levels end at ${list(RANGE_BANDS.map(({ times }) => `${times}`))} times R. Unless the game master picks a modifier, cut the level into equal steps. A target on a boundary counts as nearer. Attacks use the levels, and other throws the skill’s figure.`,
    reason: 'The book’s example treats R as Short, and a specific rule beats a general one.',
  },
  {
    id: 'situation-table',
    title: 'Gaps in the modifier tables',
    kind: 'unclear',
    rule: '/rules/ranged-combat/#situation-modifiers',
    book: 'It lists wounds and running a second time, under other names. It does not define a sitting duck or say what stacks, and its sizes overlap and leave a gap above a metre.',
    choice:
      'The tables are for ranged attacks only. Wounds and running count once. Use one row for cover, the highest reached, and one for size, by longest dimension. All else adds up. A size on the line between two rows belongs to the smaller, except at the last line, where it takes the larger. A size in the gap counts as a metre.',
    reason: 'The repeated numbers are identical, and the tallest people stay at human size.',
  },
  {
    id: 'dodging-fire',
    title: 'Bullets are easier to dodge than fists',
    kind: 'as-printed',
    rule: '/rules/ranged-combat/#dodging',
    book: 'It allows twice the points against a bullet that it does against a fist.',
    choice: 'All your Agility works against fire, and half against a blow. Thrown weapons count as fire.',
    reason: 'Each has a worked example.',
  },
  {
    id: 'aiming',
    title: 'What spoils an aim',
    kind: 'unclear',
    rule: '/rules/ranged-combat/#aiming',
    book: 'The bonus is lost if you are disturbed, which is not defined. Nor is the number of shots that it helps.',
    choice:
      'Aiming takes whole rounds on one target, and helps the first shot. Moving, defending, being hit or doing anything else ends it.',
    reason: 'The book asks for concentration.',
  },
  {
    id: 'called-shots',
    title: 'What a called shot does',
    kind: 'gap',
    rule: '/rules/ranged-combat/#called-shots',
    book: 'It gives the penalties and nothing more.',
    choice: 'A hit lands where you called it, and a failure misses altogether. There is no further penalty for size.',
    reason: 'Anything more would be our invention.',
  },
  {
    id: 'high-blows',
    title: 'Blows that run off the table',
    kind: 'gap',
    rule: '/rules/ranged-combat/#hit-location',
    book: `Physical attacks add ${PHYSICAL_BONUS} to the die, but the table ends at ${LAST_ROW}.`,
    choice: `Any total of ${LAST_ROW} or more is the head. Physical means Brawling and Melee, and not throws.`,
    reason: 'The bonus is plainly meant to send blows high.',
    houseRule: {
      id: 'rerollHighBlows',
      name: 'Reroll blows past the head',
      effect: `A total over ${LAST_ROW} is rolled again, so most blows strike the torso.`,
    },
  },
  {
    id: 'blast',
    title: 'Rolling a blast',
    kind: 'unclear',
    rule: '/rules/grenades/#the-blast',
    book: 'It does not say whether one roll serves every victim, whether the edge of the blast is inside it, or whether a grenade loses DV for being thrown.',
    choice: `Roll ${BLAST} for each person within ${BLAST_RADIUS} m, edge and thrower included. Damage does not fall with distance, and there is no ${signed(THROWN_DV)} for throwing.`,
    reason: 'The grenade has its own row in the weapon table, apart from thrown weapons.',
  },
  {
    id: 'scatter',
    title: 'A miss still catches the target',
    kind: 'as-printed',
    rule: '/rules/grenades/#scatter',
    book: `A miss lands at most ${SCATTER_DIE.sides} m away, and the blast reaches ${BLAST_RADIUS} m.`,
    choice: 'A miss changes only who else is caught. A short throw cannot land behind the thrower.',
    reason: 'Both numbers are plain, and the book means grenades to be feared.',
  },
  {
    id: 'diving',
    title: 'Dodging and diving from a grenade',
    kind: 'unclear',
    rule: '/rules/grenades/#diving-for-cover',
    book: 'It mentions a dodge roll, though other dodges spend points and roll nothing. Half damage has no rounding, and the fuse is only “within” a round.',
    choice:
      'Dodge the throw with points as usual, then roll to dive if you wish. Success halves the damage, rounded down, and costs your next turn. Failure costs nothing more. The grenade goes off in the round that it is thrown, and several go off one at a time, so a wound from the first hinders the dive from the next.',
    reason: 'The text ties the lost action to a successful dive, and a wound hinders every action.',
  },
  {
    id: 'smoke-and-stun',
    title: 'Smoke clouds and prices',
    kind: 'gap',
    rule: '/rules/grenades/#three-kinds-of-grenade',
    book: 'It gives no size or duration for smoke, and one price for three kinds.',
    choice: `Every kind of grenade costs ${price('grenade')}. Smoke fills the blast radius, gives ${signed(BAD_VISIBILITY)} for bad visibility, weakens lasers and lasts as long as the game master says. A stun grenade does ${BLAST} stun damage.`,
    reason: 'It borrows numbers that the book already has.',
  },
  {
    id: 'order-of-damage',
    title: 'What goes into damage',
    kind: 'gap',
    rule: '/rules/weapons/#damage',
    book: 'It does not say which hits roll a location, or what happens if modifiers take damage to nothing. Elsewhere it assumes that any hit wounds.',
    choice:
      'Roll a location for every hit on a person by a weapon with one target, and never for blasts, falls, crashes, vehicles or ships. Add everything up, and stop at 0. A hit for 0 leaves no wound.',
    reason: 'A wound is defined by lost hit points, and armour should be able to stop a weak blow.',
  },
  {
    id: 'odd-weapons',
    title: 'Rows that look like misprints',
    kind: 'as-printed',
    rule: '/rules/weapons/#the-weapon-table',
    book: `The bow beats the crossbow at half the price. The plasma rifle hits no harder than the pistol, though other rifles do, and at ${price('plasma-rifle')} it is more than twice the pistol’s ${price('plasma-pistol')}.`,
    choice: 'The figures for bows and plasma guns stand as printed.',
    reason: 'The charts at the back of the book repeat the same statistics.',
  },
  {
    id: 'licences',
    title: 'Which weapons need a licence',
    kind: 'unclear',
    rule: '/rules/weapons/#licences',
    book: 'Projectile weapons need one, but they are not listed, and no skill is named for a bow.',
    choice:
      'Bows, crossbows and all guns need a licence and use Small Arms. Grenades are thrown weapons, so none is listed for them.',
    reason: 'Small Arms is said to cover every projectile weapon that is held in the hand.',
  },
  {
    id: 'reloading',
    title: 'Reloading, arrows and the price of ammunition',
    kind: 'unclear',
    rule: '/rules/weapons/#reloading',
    book: 'Reloading takes one round in general and two for a laser. Bows have no Ammo figure, and ammunition has no price.',
    choice: `A laser takes ${spelt(RELOAD_ROUNDS.laser)} whole turns and any other gun ${spelt(RELOAD_ROUNDS.usual)}. A bow or crossbow looses ${spelt(BOW_SHOTS, 'shot')} a round and never stops to reload. Ammunition stays unpriced.`,
    reason: 'The specific rule beats the general one, and we invent no prices.',
  },
  {
    id: 'improvised-weapons',
    title: 'Counting feet and kilograms',
    kind: 'unclear',
    rule: '/rules/weapons/#knives-and-long-blades',
    book: 'Blades gain by length and clubs by weight, with no word on fractions or on the plain knife. A thrown weapon is “as weapon”, without saying which. Swords have no price.',
    choice: `The plain knife gains nothing. A longer blade gains ${BLADE_BONUS.dv} for each whole foot, and a club ${CLUB_BONUS.dv} for each whole ${CLUB_BONUS.kilograms} kg. A thrown item starts from its DV in the hand, and anything unlisted is a club.`,
    reason: 'The table’s figure is said to be for a simple knife, and whole steps are the rule elsewhere.',
  },
  {
    id: 'jams',
    title: 'Jam rolls with no result',
    kind: 'gap',
    rule: '/rules/weapons/#slug-guns',
    book: 'It says what happens on the lowest and highest rolls of a slug gun’s check, and on the highest of a laser’s, but not on the rest.',
    choice:
      'A roll with no listed result does nothing. The shot that caused the check is still fired, the rest of that turn’s shots are lost, and the fault clears without help.',
    reason: 'The gun is only said to be at risk of jamming.',
  },
  {
    id: 'laser-dodge',
    title: 'Halving a dodge',
    kind: 'unclear',
    rule: '/rules/weapons/#lasers',
    book: 'Dodges are halved against a laser. That could mean the points that you may spend, or their effect.',
    choice: 'Against a laser, halve the effect of a dodge, rounding up. You still owe all that you spent.',
    reason: 'It still works when one dodge meets a laser and a bullet in the same round.',
  },
  {
    id: 'plasma-rate',
    title: 'A second plasma shot',
    kind: 'conflict',
    rule: '/rules/weapons/#plasma-guns',
    book: 'It forbids a second shot in a round, and then gives rules for one. The two middle rolls of the check have no result.',
    choice:
      'A second shot is allowed, at a risk. Check after each shot beyond the first. A roll with no listed result does nothing, and a shutdown cancels any shots still to come.',
    reason: 'Otherwise the check could never be rolled.',
  },
];
