import type { Character } from '../../../rules/character/character.ts';
import type { Beat } from './beat.ts';

export type FightEnd = 'captured' | 'fled' | 'floored' | 'yielded';

const SAVED = [
  'The bleeding slows, and stops. The trace on the screen finds a rhythm and keeps it. Wren sits back on her heels and discovers that she is wearing only one boot.',
  'The crew, once you have let them out, carry the captain to the ship’s medical unit as if she were made of eggs. She will be weeks in it. She is going to live.',
];

const LOST = [
  'The two of you go on working for some time after the screen has gone quiet. In the end you take the dressing out of Wren’s hands, and go forward to let out the crew and tell them.',
  'You did the right things, and the dice were against you. It happens in this game, and it is why the nights when you win are worth remembering.',
];

const LOOSE_ENDS: Readonly<Record<FightEnd, string>> = {
  captured:
    'Pike wakes up tied to a chair, and takes it badly that nobody came back for him. By breakfast he has told you where the Jackers hide.',
  fled: 'The crate that you saved will see one town through the winter. Under it you find Pike’s comlink, still tuned to the Jackers’ channel.',
  floored:
    'You have a headache and one crate fewer. But there is something in your fist: Pike’s comlink, torn off as you fell, and still tuned to the Jackers’ channel.',
  yielded:
    'Hours later a message comes in, unsigned. It says, “You could have stopped me,” and gives a set of co-ordinates.',
};

export const ending = ({ name }: Character, fight: FightEnd, saved: boolean): Beat => ({
  chapter: 'Morning',
  story: [
    ...(saved ? SAVED : LOST),
    LOOSE_ENDS[fight],
    `The nearest Navy ship is nine days away. The wormhole is two. The rest of the medicine is somewhere out there in the dark, and not very far. Wren puts a mug of something hot into your hands. “Well, ${name.split(' ')[0]},” she says. “What do we do now?”`,
  ],
  question: 'That is up to you',
  moves: [],
});
