import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { withTotals } from '../../rules/wounds/damage.ts';
import { describeHealth, type Health, hitPointsLeft, realHitPoints, UNHURT } from '../../rules/wounds/health.ts';
import { type TrackStep, woundLevel, woundTrack, writeHitPoints } from '../../rules/wounds/hit-points.ts';
import { figure, signed } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { steady } from '../../ui/steady.tsx';
import './wound-track.css';

interface Props {
  readonly st: number;
  readonly health?: Health;
  /** With it, a tap on a box sets the hit points, and there is a field for stun. Without it, the track is a picture. */
  readonly onChange?: (health: Health) => void;
}

const FLESH = woundLevel('flesh');
const BADLY = woundLevel('badly-wounded');

/** Three rows whatever the Strength, so that the track keeps its height from one character to the next. */
const ROWS = [
  { level: FLESH, effect: `${signed(FLESH.penalty)} to rolls`, also: 'unhurt' },
  { level: BADLY, effect: `${signed(BADLY.penalty)}, may pass out` },
  { level: woundLevel('potentially-fatal'), effect: 'out and dying', also: 'dead' },
];

const MOST_STUN = 999;

/** A box for each hit point: struck through once it is lost, and hatched while it is only stunned away. */
export const WoundTrack = steady(function WoundTrack({ st, health = UNHURT, onChange }: Props): JSX.Element {
  const group = useId();
  const vitals = { st, health };
  const steps = woundTrack(st);
  const floor = steps.at(-1)?.left ?? 0;
  const real = Math.max(floor, realHitPoints(vitals));
  const now = Math.max(Math.min(real, floor + 1), hitPointsLeft(vitals));

  const box = ({ left, damage, level }: TrackStep): JSX.Element => {
    const mark = left > real ? 'lost' : left > now ? 'stunned' : left === now ? 'now' : undefined;
    const face = level.id === 'dead' ? level.name : figure(left);
    const full = level.id === 'unhurt' && <small>full</small>;
    if (!onChange) {
      return (
        <b class={mark}>
          {face}
          {full}
        </b>
      );
    }
    return (
      <label class={mark}>
        <input
          type="radio"
          autocomplete="off"
          name={group}
          aria-label={level.id === 'dead' ? face : `${face}: ${level.name}`}
          checked={left === real}
          onChange={() => onChange(withTotals(vitals, { damage }))}
        />
        {face}
        {full}
      </label>
    );
  };
  const rows = ROWS.map(({ level, effect, also }) => (
    <div class={level.id}>
      <p>
        {level.name} <span>{effect} </span>
      </p>
      <div class="wound-boxes">{steps.filter((step) => step.level === level || step.level.id === also).map(box)}</div>
    </div>
  ));

  if (!onChange) {
    const label = `Hit points ${writeHitPoints(st)}, with ${figure(now)} left. ${describeHealth(vitals)}.`;
    return (
      <div class="wound-track" role="img" aria-label={label} data-pagefind-ignore>
        {rows}
      </div>
    );
  }
  return (
    <div class="stack">
      <div class="wound-track" role="radiogroup" aria-label="Hit points left">
        {rows}
      </div>
      <div class="wound-state no-print">
        <NumberField
          label="Stun taken"
          min={0}
          max={MOST_STUN}
          value={health.stun}
          onChange={(stun) => onChange(withTotals(vitals, { stun }))}
        />
        <output name="condition">{describeHealth(vitals)}</output>
      </div>
    </div>
  );
});
