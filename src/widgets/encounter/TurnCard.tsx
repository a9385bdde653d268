import type { ComponentChildren, JSX } from 'preact';
import { find } from '../../rules/encounter/fight.ts';
import { describeEnd, describeSeat, writeClock } from '../../rules/encounter/status.ts';
import { upNext } from '../../rules/encounter/turns.ts';
import { figure } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Report } from './Report.tsx';
import { Meter, Tags } from './Standing.tsx';
import { TurnForms } from './TurnForms.tsx';
import { useFollow } from './use-follow.ts';
import type { TrackerProps } from './use-tracker.ts';
import './turn.css';

const HarmForm = lazy(async () => (await import('./HarmForm.tsx')).HarmForm);

interface Props extends TrackerProps {
  /** What is left to do once the fight is over. */
  readonly aftermath: ComponentChildren;
}

/** The clock, whose turn it is, what has just happened, and what they can do. */
export function TurnCard({ tracker, aftermath }: Props): JSX.Element {
  const { fight, moments } = tracker;
  const { round, order, turn, explosions } = fight;
  const acting = find(fight, turn);
  const latest = moments.findLast(({ step }) => step.do !== 'position' && step.do !== 'speed');
  const ending = describeEnd(fight);
  const following = upNext(fight);
  const place = order.findIndex(({ who }) => who.id === turn) + 1;
  const card = useFollow(latest, fight);

  return (
    <div class="enc-turn stack" ref={card} tabIndex={-1}>
      <div class="enc-head">
        <p class="caption">
          <span>
            Round <output name="round">{figure(round)}</output> · <output name="clock">{writeClock(round)}</output>
          </span>{' '}
          {following && following.id !== turn && <span>Next: {following.name}</span>}
        </p>
        <svg viewBox={`0 0 ${order.length || 1} 2`} preserveAspectRatio="none" aria-hidden="true">
          <path d={`M0 1h${order.length}`} />
          <path d={`M0 1h${place}`} />
          {place > 0 && <path d={`M${place - 1} 1h1`} />}
        </svg>
        <h2>
          <output name="turn">{acting?.name ?? 'Nobody can act'}</output>
        </h2>
        {acting && <Meter each={acting} />}
        {acting && <Tags each={acting} seat={describeSeat(fight, acting)} />}
      </div>
      <div class="enc-news" aria-live="polite">
        {ending && (
          <output name="ending" class="enc-ending">
            {ending}
          </output>
        )}
        {latest && latest.fight.told.length > 0 && latest.step.do !== 'begin' && <Report moment={latest} />}
      </div>
      {ending && aftermath && <div class="no-print">{aftermath}</div>}
      {ending && (
        <div class="actions no-print">
          <Button onClick={() => tracker.draft.startNew()}>Start another encounter</Button>
        </div>
      )}
      {explosions.map((each) => (
        <HarmForm key={each.of} tracker={tracker} explosion={each} />
      ))}
      <TurnForms tracker={tracker} />
      {latest?.step.do === 'begin' && (
        <Fold title="Initiative" hint="the rolls, and any ties">
          <Report moment={latest} />
        </Fold>
      )}
    </div>
  );
}
