import type { JSX } from 'preact';
import { Story } from '../../widgets/start/Story.tsx';
import { tell } from '../../widgets/start/scene/game.ts';
import { SAMPLE_GAME } from '../../widgets/start/scene/sample-game.ts';

/** The scene played through once with set dice, for a reader who cannot roll or would rather not. */
export function SampleGame(): JSX.Element {
  const telling = tell(SAMPLE_GAME);
  if (!telling || telling.now.moves.length > 0)
    throw new Error('The sample game no longer reaches the end of the scene');
  return (
    <details class="scene-sample" data-pagefind-ignore>
      <summary>Or read how it went for {telling.hero.name}</summary>
      <Story {...telling} />
    </details>
  );
}
