import type { Character } from '../../../rules/character/character.ts';
import type { Beat } from './beat.ts';

export type FightEnd = 'captured' | 'fled' | 'floored' | 'yielded';

const LOOSE_ENDS: Readonly<Record<FightEnd, string>> = {
  captured:
    'Pike wakes up tied to a chair, and takes it badly that nobody came back for him. By breakfast he has told you where the Jackers hide.',
  fled: 'The crate that you saved will see one town through the winter. Under it you find Pike’s comlink, still tuned to the Jackers’ channel.',
  floored:
    'You have a headache and one crate fewer. But there is something in your fist: Pike’s comlink, torn off as you fell, and still tuned to the Jackers’ channel.',
  yielded:
    'Hours later a message comes in, unsigned. It says, “You could have stopped me,” and gives a set of coordinates.',
};

export const ending = ({ name }: Character, fight: FightEnd): Beat => ({
  chapter: {
    title: 'Morning',
    story: [
      LOOSE_ENDS[fight],
      `The nearest Navy ship is nine days away. The wormhole is two. The stolen medicine is somewhere out there in the dark, and not very far. Wren puts a mug of something hot into your hands. “Well, ${name.split(' ')[0]},” she says. “What do we do now?”`,
    ],
  },
  question: 'That is up to you',
  moves: [],
});
