import type { JSX } from 'preact';
import { useDraft } from '../../../state/draft.ts';
import { figure, percent, signed } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { Unhurried } from '../../../ui/Unhurried.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { FacePrompt } from '../../../widgets/roller/FacePrompt.tsx';
import { RealDiceSwitch } from '../../../widgets/roller/RealDiceSwitch.tsx';
import { useRoller } from '../../../widgets/roller/use-roller.ts';
import { binder } from '../../binder.ts';
import { DraftBar } from '../../DraftBar.tsx';
import {
  type Bug,
  inheritedFlaw,
  modifierLeft,
  newBug,
  nextFlawChance,
  stateOf,
  TRIGGERS,
  type TriggerId,
} from '../rules/bugs.ts';
import { BugCard } from './BugCard.tsx';
import { BOUNDS, DEVICE, EXAMPLE_DEVICE } from './kinds.ts';

const ASPECTS = ['attack rolls', 'damage', 'defence', 'movement'];

export function BugTracker(): JSX.Element {
  const draft = useDraft(DEVICE, EXAMPLE_DEVICE);
  const device = draft.value;
  const { bugs, whimUsed } = device;
  const { roll, asking } = useRoller();
  const next = useForm({ aspect: 'movement', trigger: 'natural-1' as TriggerId, inherited: false, penalty: 1 });
  const trigger = whimUsed && next.values.trigger === 'whim' ? 'natural-1' : next.values.trigger;
  const aspect = next.values.aspect.trim() || 'one aspect';
  const left = modifierLeft(device);
  const bind = binder(device, draft.change);

  const add = (bug: Bug): void => {
    draft.change((before) => ({
      ...before,
      bugs: [...before.bugs, bug],
      whimUsed: before.whimUsed || bug.trigger === 'whim',
    }));
    next.change({ inherited: false });
  };
  const reveal = (): void => {
    if (next.values.inherited) add(inheritedFlaw(aspect, trigger, next.values.penalty));
    else {
      roll({
        title: 'A bug appears',
        rule: (dice) => newBug(aspect, trigger, dice),
        describe: ({ penalty }) => `−${penalty} to ${aspect}`,
        onRoll: ({ result }) => add(result),
      });
    }
  };
  const update = (at: number, change: (bug: Bug) => Bug): void =>
    draft.change((before) => ({
      ...before,
      bugs: before.bugs.map((bug, each) => (each === at ? change(bug) : bug)),
    }));

  return (
    <Widget title="Bug tracker">
      <TextField label="Device" {...bind('name')} />
      <div class="readouts">
        <Readout label="Prototype modifier" name="modifier" unit={`of ${figure(device.built)}`}>
          {figure(left)}
        </Readout>
        <Readout label="Bugs in force" name="in-force">
          {bugs.filter((bug) => stateOf(bug) !== 'repaired').length}
        </Readout>
        <Readout label="Next bug becomes a flaw" name="next-flaw">
          {left > 0 ? percent(nextFlawChance(device, device.repair)) : '–'}
        </Readout>
      </div>
      <Fold title="Device and skills" hint={`Repair ${signed(device.repair)}, Craft ${signed(device.craft)}`}>
        <div class="fields">
          <NumberField label="Modifier as built" {...BOUNDS.built} {...bind('built')} />
          <NumberField label="Repair modifier" {...BOUNDS.skill} modifier {...bind('repair')} />
          <NumberField label="Craft modifier" {...BOUNDS.skill} modifier {...bind('craft')} />
        </div>
      </Fold>
      <Choice
        label="What set it off"
        options={TRIGGERS.map((each) => ({ ...each, disabled: each.id === 'whim' && whimUsed }))}
        {...next.bind('trigger')}
        value={trigger}
      />
      <TextField label="What it affects" suggestions={ASPECTS} {...next.bind('aspect')} />
      <div>
        <Toggle label="A design flaw has been found in another copy" {...next.bind('inherited')} />
        {whimUsed && <Toggle label="This session’s whim is spent" {...bind('whimUsed')} />}
      </div>
      {next.values.inherited && (
        <NumberField label="That flaw’s penalty" {...BOUNDS.penalty} {...next.bind('penalty')} />
      )}
      <div class="actions no-print">
        <Button kind="primary" disabled={left === 0} onClick={reveal}>
          A bug appears
        </Button>
        <RealDiceSwitch />
      </div>
      <FacePrompt asking={asking} />
      {left === 0 && <p>There are no more bugs to find.</p>}
      {bugs
        .map((bug, at) => (
          <Unhurried key={`${draft.record?.id}-${at}`} class="stack">
            <BugCard bug={bug} device={device} update={(change) => update(at, change)} />
          </Unhurried>
        ))
        .reverse()}
      <DraftBar draft={draft} noun="device" />
    </Widget>
  );
}
