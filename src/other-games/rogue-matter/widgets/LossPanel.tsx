import type { JSX } from 'preact';
import { Button } from '../../../ui/Button.tsx';
import { href } from '../../../ui/href.ts';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { type Control, OVERSTEER_CAP, rollOversteer } from '../rules/control.ts';

interface Props {
  readonly control: Control;
  readonly speed: number;
  readonly onMove: () => void;
}

/** What is left to do when a control roll has failed. */
export const LossPanel = ({ control, speed, onMove }: Props): JSX.Element => (
  <>
    <Working label="Loss of control" terms={control.loss ?? []} />
    <p>
      Choose the outcome for that total. For understeer or oversteer, set the new speed and radius above, then move. For
      a spin or a rollover, go to the{' '}
      <a href={href('/other-games/rogue-matter/losing-control/#skid-stepper')}>skid stepper</a>.
    </p>
    <div class="actions">
      <Button onClick={onMove}>Move as now set</Button>
    </div>
    <Roller
      title="Oversteer"
      action="Roll again for oversteer"
      rule={(dice) => rollOversteer(control, speed, dice)}
      describe={(total) => `Second total ${total}, counting no higher than ${OVERSTEER_CAP}`}
    />
  </>
);
