import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useHouseRules } from '../../state/house-rules.ts';
import { tabSignal } from '../../state/tab-signal.ts';
import { Button } from '../../ui/Button.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import { useRehearsal } from '../../ui/use-rehearsal.ts';
import { Decision } from './Decision.tsx';
import { HeroPicker } from './HeroPicker.tsx';
import { Story } from './Story.tsx';
import { type Game, tell } from './scene/game.ts';
import { SAMPLE_GAME } from './scene/sample-game.ts';

/** As far as the first blow. */
const REHEARSED_MOVES = 4;

const kept = tabSignal<Game | null>('first-scene', null);

/** The scene that teaches the game: a character to pick, then a story that grows with each roll. */
export function Scene(): JSX.Element {
  const rules = useHouseRules();
  const game = useAwake() ? kept.value : null;
  const telling = useMemo(() => game && tell(game), [game]);

  const box = useRef<HTMLElement>(null);
  const moved = useRef(false);
  const keep = (changed: Game | null): void => {
    moved.current = true;
    kept.value = changed;
  };
  useRehearsal(box, () => {
    const sample = !game && tell({ ...SAMPLE_GAME, moves: SAMPLE_GAME.moves.slice(0, REHEARSED_MOVES) });
    return sample && [<Story {...sample} />, <Decision turn={0} beat={sample.now} onMove={() => {}} />];
  });
  // The button that was pressed has gone or moved down, so reading carries on from what it caused.
  useEffect(() => {
    if (!moved.current) return;
    const latest =
      [...(box.current?.querySelectorAll<HTMLElement>('.scene-story .result') ?? [])].at(-1) ?? box.current;
    latest?.focus({ preventScroll: true });
    latest?.scrollIntoView({ block: 'start' });
  }, [game]);

  return (
    <section class="scene" aria-label="The scene" ref={box} tabIndex={-1} data-pagefind-ignore>
      {game && telling ? (
        <>
          <p class="scene-who">
            You are <b>{telling.hero.name}</b>. {!moved.current && <a href="#your-move">Skip to where you were</a>}
          </p>
          <Story {...telling} />
          <div id="your-move">
            <Decision
              turn={telling.past.length}
              beat={telling.now}
              onMove={(move) => keep({ ...game, moves: [...game.moves.slice(0, telling.past.length), move] })}
            />
          </div>
          <p class="actions no-print">
            <Button kind="quiet" onClick={() => keep(null)}>
              Start again as someone else
            </Button>
          </p>
        </>
      ) : (
        <HeroPicker onPick={(career) => keep({ career, rules, moves: [] })} />
      )}
    </section>
  );
}
