import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeEntry } from '../../rules/starships/describe-design.ts';
import { LENGTH } from '../../rules/starships/size.ts';
import { SERVICES, SHAPES } from '../../rules/starships/starship.ts';
import { type Threshold, thresholdsAbove } from '../../rules/starships/thresholds.ts';
import { figure } from '../../text/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import type { StepProps } from './use-ship-draft.ts';

const GAINS = {
  armourAllowance: (gain: string) => `${gain} more armour`,
  speed: (gain: string) => `${gain} kph more speed`,
  hull: (gain: string) => `${gain} more hull`,
  crew: (gain: string) => `${gain} more crew`,
};

function describeThreshold({ figure: which, length, metresMore, gain }: Threshold): string {
  const verb = { armourAllowance: 'allow', speed: 'give', hull: 'give', crew: 'need' }[which];
  const opening = metresMore === 1 ? `One more metre ${verb}s` : `${metresMore} more metres (${length} m) ${verb}`;
  return `${opening} ${GAINS[which](figure(gain))}.`;
}

interface Props {
  readonly length: number;
  /** Keeps to one figure's threshold. */
  readonly only?: Threshold['figure'];
}

/** What a slightly longer hull would bring. */
export const Thresholds = ({ length, only }: Props): JSX.Element => (
  <ul class="ship-hints note">
    {useMemo(() => thresholdsAbove(length), [length])
      .filter((threshold) => !only || threshold.figure === only)
      .map((threshold) => (
        <li>{describeThreshold(threshold)}</li>
      ))}
  </ul>
);

export const LengthField = ({ draft }: StepProps): JSX.Element => (
  <NumberField label="Length" unit="m" min={LENGTH.shortest} max={LENGTH.longest} {...draft.bind('length')} />
);

export const HullStep = ({ draft }: StepProps): JSX.Element => (
  <>
    <div class="pair ship-length">
      <LengthField draft={draft} />
      <input
        type="range"
        autocomplete="off"
        aria-label="Slide to resize the hull"
        min={LENGTH.shortest}
        max={LENGTH.longest}
        value={draft.value.length}
        onInput={({ currentTarget }) => draft.change({ length: currentTarget.valueAsNumber })}
      />
    </div>
    <Thresholds length={draft.value.length} />
    <Choice label="Owner" options={SERVICES} {...draft.bind('service')} />
    <Choice label="Shape" options={SHAPES} {...draft.bind('shape')} />
    <output class="note" name="entry">
      {describeEntry(draft.value)}.
    </output>
  </>
);
