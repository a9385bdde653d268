import { STANDARD_RULES } from '../../../rules/house-rules.ts';
import type { Game } from './game.ts';

export const SAMPLE_GAME: Game = {
  career: 'Robber',
  rules: STANDARD_RULES,
  moves: [
    { id: 'electronics', faces: [5] },
    { id: 'con', faces: [1, 5] },
    { id: 'initiative', faces: [2, 6] },
    { id: 'dodge', faces: [4] },
    { id: 'club', faces: [3, 2, 2] },
    { id: 'stand', faces: [9] },
    { id: 'club', faces: [6, 5, 1, 8, 4, 11, 6, 2] },
    { id: 'you', faces: [10] },
    { id: 'you', faces: [4] },
  ],
};
