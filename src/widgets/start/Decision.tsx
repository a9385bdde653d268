import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { facesOf } from '../../dice/dice.ts';
import { hitPointsLeft, woundOf } from '../../rules/wounds/health.ts';
import { hitPoints } from '../../rules/wounds/hit-points.ts';
import { percent } from '../../text/format.ts';
import { href } from '../../ui/href.ts';
import { Readout } from '../../ui/Readout.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { RollControls } from '../roller/RollControls.tsx';
import { useRoller } from '../roller/use-roller.ts';
import { DeathClock } from '../wounds/DeathClock.tsx';
import { Cards } from './Cards.tsx';
import type { Beat } from './scene/beat.ts';
import type { Game } from './scene/game.ts';

interface Props {
  /** How many moves have been made. */
  readonly turn: number;
  readonly beat: Beat;
  readonly onMove: (move: Game['moves'][number]) => void;
}

/** The choice that is waiting, or the way to the character builder once the story is told. */
export function Decision({ turn, beat: { question, fighters, patient, moves }, onMove }: Props): JSX.Element {
  const chosen = useForm({ id: '' }, turn).bind('id');
  const move = moves.find(({ id }) => id === chosen.value) ?? moves[0];
  const { roll, asking } = useRoller();
  useLayoutEffect(() => asking?.cancel(), [turn, move?.id]);
  if (!move) {
    return (
      <Widget title={question}>
        <p>
          At a table, you would answer her, and the evening would go wherever you took it. You have now made every kind
          of roll that most evenings need. All that you lack is someone of your own to be.
        </p>
        <div class="actions">
          <a class="button primary" href={href('/tools/character/')}>
            Make your own character
          </a>
        </div>
      </Widget>
    );
  }
  const { odds } = move;
  const play = (): void =>
    roll({
      title: move.name,
      rule: move.rule,
      describe: ({ verdict }) => verdict,
      onRoll: ({ throws }) => onMove({ id: move.id, faces: facesOf(throws) }),
    });
  return (
    <Widget title={question} class="scene-decision">
      {fighters && (
        <div class="pair">
          {fighters.map((fighter, at) => (
            <div>
              <Readout
                label={fighter.name}
                name={at ? 'his-hit-points' : 'your-hit-points'}
                unit={`of ${hitPoints(fighter.st).full} hit points`}
              >
                {hitPointsLeft(fighter)}
              </Readout>
              <p class="note">{woundOf(fighter).name}</p>
            </div>
          ))}
        </div>
      )}
      {patient && <DeathClock patient={patient} />}
      <Cards label={question} cards={moves} value={move.id} onChange={chosen.onChange} />
      {odds && (
        <div>
          <Readout label={odds.of} name="chance">
            {percent(odds.chance)}
          </Readout>
          <Working {...odds.sum} />
        </div>
      )}
      <RollControls action={odds ? 'Roll' : 'Do it'} onPress={play} asking={asking} />
    </Widget>
  );
}
