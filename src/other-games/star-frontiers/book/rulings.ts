import { figure } from '../../../text/format.ts';
import { EXPLOSIVE, SHOT } from '../rules/ammunition.ts';
import { GRIDSUIT } from '../rules/defences.ts';
import { FOREIGN_LIMIT } from '../rules/languages.ts';
import { RANGE_CODES } from '../rules/range.ts';
import { COLUMNS, writeColumn } from '../rules/resolution.ts';
import { techFactor } from '../rules/technology.ts';
import { BOLT_ACTION } from '../rules/weapon-details.ts';
import { THROWN_CODE, weaponById } from '../rules/weapons.ts';

const rifle = weaponById('bolt-action-rifle');
const { magazine } = BOLT_ACTION;

export const RULINGS = {
  rounding: {
    id: 'rounding',
    title: 'Rounding, and the ends of the chart',
    book: 'It never says how to round, which totals reach the X columns, or what a Red result multiplies.',
    choice: `Totals under ${writeColumn(COLUMNS.lowest)} are −X, and totals over ${writeColumn(COLUMNS.highest)} are +X. Red multiplies full damage. Damage rounds down at each step, as do shifts and halved dice. SEU spent round up.`,
    reason: 'The table of colours stops at those columns, and always rounding the same way is easy to remember.',
  },
  proficiency: {
    id: 'proficiency',
    title: 'Your own language, and Pangal',
    book: 'No race is listed as proficient in its own languages or in Pangal, and the Sathar are not listed as able to speak Sathar.',
    choice: `Everyone can speak their own race’s languages, and is proficient in them. If your race has several, choose one to start with. Pangal may go past level ${FOREIGN_LIMIT} too, unless the game master forbids it; the planner has a switch for that.`,
    reason: 'The lists are plainly about foreign tongues. Read strictly, they would leave nobody a native speaker.',
  },
  rangeEdges: {
    id: 'range-edges',
    title: 'The edges of the bands',
    book: `Code F puts ${figure(RANGE_CODES.F.edges[2])} m in two bands and has no point blank. All the bands are in whole metres.`,
    choice: `Use the first band whose far edge you have not passed. A code F weapon cannot fire at under ${RANGE_CODES.F.nearest} m.`,
    reason: 'In the other rows, the far edge belongs to the nearer band.',
  },
  throwing: {
    id: 'throwing-range',
    title: 'Two ranges for one throw',
    book: `It gives a formula and also range code ${THROWN_CODE}, and does not say how they fit together.`,
    choice: `The code gives the shift, and the formula is the longest throw in metres. Nobody throws past ${RANGE_CODES[THROWN_CODE].edges[4]} m, where the code ends.`,
    reason: 'That uses both, and there is no shift for a throw beyond extreme range.',
  },
  wounds: {
    id: 'wound-steps',
    title: 'Do wound penalties add up?',
    book: 'It lists three penalties, and does not say.',
    choice: 'Only the worst applies, from the moment that exactly that share is lost.',
    reason: 'They read as the steps of one scale, each replacing the last.',
  },
  fields: {
    id: 'field-lists',
    title: 'Three abilities without a column',
    book: 'The lists of abilities have slipped out of line, which leaves Truesight, Infatuation and Paralyze adrift.',
    choice: 'Truesight belongs to Precognition, and the other two to Empathy.',
    reason: 'Each list is alphabetical. That settles the last two; Truesight could also be Universal.',
  },
  tech: {
    id: 'native-tech',
    title: 'The tech column of the weapon tables',
    book: 'The tables run one level under this scale. Energy weapons are printed as Tech IV and the musket as Tech II, though each is first made a level later.',
    choice:
      'We show the printed level, and treat a weapon as native to the next one up. The armoury asks how many levels above native it was built.',
    reason: `Otherwise every laser on the Frontier would be ${figure((1 - techFactor(1)) * 100)}% cheaper than its list price.`,
  },
  bursts: {
    id: 'bursts',
    title: 'Two figures in one cell',
    book: 'Automatic weapons have two damage figures and a rate of fire in brackets, with no key.',
    choice: 'The larger damage is a burst, and the smaller a single shot. The bracket is bursts in a round.',
    reason: 'Every larger figure is exactly five times the smaller.',
  },
  rafflurs: {
    id: 'rafflur-energy',
    title: 'One energy cost, or three?',
    book: 'The notes give all Rafflurs the same cost for a shot, but the table has the M-1 and the M-4 differ.',
    choice: 'Follow the table.',
    reason: 'Neither row is marked as changed, so both seem to have been left as they were.',
  },
  boltAction: {
    id: 'bolt-action',
    title: 'The bolt-action rifle’s figures',
    book: `The table gives ${rifle.mass} kg and ${rifle.cost} Cr. The description comes to ${BOLT_ACTION.mass + magazine.mass} kg and ${BOLT_ACTION.cost + magazine.cost} Cr loaded, and says that its magazine is the auto-rifle’s, which holds ${weaponById('10mm-auto-rifle').load}.`,
    choice: 'The armoury follows the table, and each rifle keeps its own magazine size.',
    reason:
      'The table is what players buy from. Its row does repeat the shotgun’s figures, so you may prefer the description.',
  },
  needler: {
    id: 'needler-range',
    title: 'A needler at full power',
    book: 'Taken literally, the formula doubles the range of a needler that has not been turned down at all.',
    choice: 'Range never rises above the listed figure.',
    reason: 'The rule is meant as the price of a gentler shot, not as a bonus for an ordinary one.',
  },
  codes: {
    id: 'ammunition-codes',
    title: 'Muddled codes, and guns with no round named',
    book: 'Ballistic plastic appears as GBP, GPC and GBC. Armour piercing lists an “SF” that is never defined. No round is named for the semi-automatic pistols, bolt-action rifle or machine guns. The body pistol is described as firing plastic, but is listed under ordinary caseless.',
    choice:
      'Plastic is GBP, and fits wherever caseless does. We drop SF. Those guns fire caseless rounds, and the body pistol takes either kind.',
    reason: 'GBP is the code in the price list, and cased rounds are described as being for revolvers.',
  },
  shot: {
    id: 'shot-and-buckshot',
    title: 'Shot and buckshot',
    book: 'Shot has the few large balls and buckshot the many pellets, the reverse of everyday use. There is only one rule for a spread.',
    choice: `We keep the names. Both make ${SHOT.attacks} attacks of ${SHOT.damage} damage.`,
    reason: 'Any other figure for the pellets would be our invention.',
  },
  options: {
    id: 'special-rounds',
    title: 'Combining special rounds, and explosions on armour',
    book: `It bans some combinations with poison and is silent on the rest. It does not say if the extra ${EXPLOSIVE.extra} points still apply against combat armour.`,
    choice: `A round is one special kind at most, and may be poisoned as well, which multiplies its price again. Against combat armour the fixed ${EXPLOSIVE.pastArmour} points replace the extra ${EXPLOSIVE.extra}, and no suit reduces them. Otherwise a suit works on the whole total.`,
    reason:
      'HEAP is sold as a kind of its own, which would be needless if HE and AP could simply be combined. A round that bursts on the armour cannot also burst inside it.',
  },
  gridsuit: {
    id: 'gridsuit',
    title: 'What the absorption value limits',
    book: `It gives the value, ${GRIDSUIT.absorption}, and leaves its use to the base game.`,
    choice:
      'The armoury treats it as the most that the suit takes from the hit being tried. The loss in a round is rounded down.',
    reason:
      'The calculator cannot work without some meaning for it. If your book says otherwise, pick “Another defence” and type the share.',
  },
  chrom: {
    id: 'net-chrom',
    title: 'Chrom II or Chrom III?',
    book: 'The price list has a NET Chrom III, and the descriptions have a NET Chrom II.',
    choice: 'They are one item, the Chrom II.',
    reason: 'Both have double the usual range.',
  },
} as const;
