import type { JSX } from 'preact';
import { realDice } from '../../state/roll-log.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { useAwake } from '../../ui/use-awake.ts';

export const RealDiceSwitch = (): JSX.Element => (
  <Toggle
    label="Use real dice"
    value={useAwake() && realDice.value}
    onChange={(on) => {
      realDice.value = on;
    }}
  />
);
