import type { Strike } from '../../../rules/combat/attack.ts';
import { signed } from '../../../text/format.ts';

const YOUR_MISSES = [
  'He ducks, and you do serious harm to a carton of bandages.',
  'Your foot goes on the frosty deck, and the blow sails wide.',
  'You catch nothing but a loose end of tape.',
];
const HIS_MISSES = [
  'It goes past your ear, close enough to part your hair.',
  'He hits the rack instead, and says a word that makes the captain raise her eyebrows.',
  'He has one eye on the airlock, and misses by a foot.',
];

const place = ({ damage }: Strike): string => (damage?.part === 'head' ? 'across the head' : 'in the ribs');

/** What a hit did, said of the one who took it. */
function effect({ damage, injury }: Strike, yours: boolean): string {
  const [who, is, their] = yours ? ['You', 'are', 'your'] : ['He', 'is', 'his'];
  if (!injury || !damage?.damage) return 'There is no weight behind it.';
  const { health, level, consciousness } = injury;
  const penalty = `${signed(level.penalty)} on all ${their} rolls`;
  if (health.outFor !== undefined) {
    const why = consciousness
      ? `the roll to stay conscious fails on ${consciousness.face}`
      : 'that is the last of the hit points';
    return `${who} ${is} reeling, and ${why}.`;
  }
  return consciousness
    ? `${who} ${is} ${level.name}, with ${penalty}, but a roll of ${consciousness.face} means still conscious.`
    : `That counts as a ${level.name}, and means ${penalty}.`;
}

export const tellYourBlow = (strike: Strike, torch: boolean, round: number): string[] =>
  strike.damage
    ? [`${torch ? 'The torch' : 'Your fist'} takes him ${place(strike)}. ${effect(strike, false)}`]
    : YOUR_MISSES.slice(round - 1, round);

export const tellHisBlow = (strike: Strike, armed: boolean, round: number): string[] =>
  strike.damage
    ? [`${armed ? 'The cudgel' : 'His glove'} catches you ${place(strike)}. ${effect(strike, true)}`]
    : HIS_MISSES.slice(round - 1, round);
