import type { JSX } from 'preact';
import { STANDARD_RULES } from '../../rules/house-rules.ts';
import { Story } from '../../widgets/start/Story.tsx';
import { type Game, tell } from '../../widgets/start/scene/game.ts';

const GAME: Game = {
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

/** The scene played through once with set dice, for a reader who cannot roll or would rather not. */
export function SampleGame(): JSX.Element {
  const telling = tell(GAME);
  if (!telling || telling.now.moves.length > 0)
    throw new Error('The sample game no longer reaches the end of the scene');
  return (
    <details class="scene-sample" data-pagefind-ignore>
      <summary>Or read how it went for {telling.hero.name}</summary>
      <Story {...telling} />
    </details>
  );
}
