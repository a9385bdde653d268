import type { JSX } from 'preact';
import { Faces } from '../../ui/DieFace.tsx';
import { Working } from '../../ui/Working.tsx';
import type { Beat } from './scene/beat.ts';
import type { Past, Telling } from './scene/game.ts';
import '../roller/roller.css';
import './start.css';

const paragraphs = (texts: readonly string[]): JSX.Element[] => texts.map((text) => <p>{text}</p>);

const Passage = ({ beat: { chapter, lesson } }: { readonly beat: Beat }): JSX.Element => (
  <>
    {chapter && <h3>{chapter.title}</h3>}
    {chapter && paragraphs(chapter.story)}
    {lesson && (
      <div class="example">
        <p class="caption">How it works</p>
        <p>{lesson}</p>
      </div>
    )}
  </>
);

const Outcome = ({ beat, move, throws, result }: Past): JSX.Element => (
  <div class="result stack" tabIndex={-1}>
    <p class="note">
      {beat.question}
      <br />
      <b>{move.name}</b>
    </p>
    {throws.length > 0 && <Faces throws={throws} />}
    <output name="verdict">{result.verdict}</output>
    {result.sums.map((sum) => (
      <Working {...sum} />
    ))}
  </div>
);

/** Everything that has happened, up to the choice that is waiting. Each beat keeps a box, so a move only adds to the end. */
export const Story = ({ past, now }: Omit<Telling, 'hero'>): JSX.Element => (
  <div class="scene-story">
    {[...past, undefined].map((step) => (
      <div>
        <Passage beat={step?.beat ?? now} />
        {step && <Outcome {...step} />}
        {step && paragraphs(step.result.told)}
      </div>
    ))}
  </div>
);
