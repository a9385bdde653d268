import { type JSX, render } from 'preact';
import type { Played } from '../../dice/dice.ts';
import { rollLive } from '../../dice/live.ts';
import { readNotation, rollNotation } from '../../dice/notation.ts';
import { logRoll } from '../../state/roll-log.ts';
import { figure } from '../../text/format.ts';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import { Button } from '../../ui/Button.tsx';
import { Faces } from '../../ui/DieFace.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { href } from '../../ui/href.ts';
import { Widget } from '../../ui/Widget.tsx';
import { RollLog } from './RollLog.tsx';
import logStyles from './roll-log.css?inline';
import trayStyles from './tray.css?inline';
import '../roller/roller.css';

adoptStyles(logStyles + trayStyles);

const tray = Object.assign(document.createElement('div'), {
  className: 'tray no-print',
  popover: 'auto',
  role: 'dialog',
  ariaLabel: 'Roll log',
  tabIndex: -1,
});
const announcer = Object.assign(document.createElement('p'), { className: 'unseen', role: 'status' });
document.body.append(tray, announcer);

const close = (
  <Button kind="quiet" onClick={() => tray.hidePopover()}>
    Close
  </Button>
);

const Rolled = ({ written, played }: { readonly written: string; readonly played: Played<number> }): JSX.Element => (
  <Widget title={`You rolled ${written}`} aside={close}>
    <div class="result stack">
      <Faces throws={played.throws} />
      <output name="total">Total {figure(played.result)}</output>
    </div>
    <Fold title="Roll log">
      <RollLog />
      <a href={href(`/tools/dice/?roll=${encodeURIComponent(written)}`)}>See the odds of {written}</a>
    </Fold>
  </Widget>
);

/** Shows the roll log in a corner of the page, after rolling the notation that was tapped, if any. */
export function openTray(written = ''): void {
  const notation = readNotation(written);
  if (notation.ok) {
    const played = rollLive((dice) => rollNotation(notation.value, dice));
    logRoll(written, figure(played.result), played.throws);
    render(<Rolled written={written} played={played} />, tray);
    announcer.textContent = `${written} rolled ${figure(played.result)}`;
  } else {
    render(
      <Widget title="Roll log" aside={close}>
        <RollLog />
        <a href={href('/tools/dice/')}>Open the dice roller</a>
      </Widget>,
      tray,
    );
  }
  tray.togglePopover(true);
  if (!notation.ok) tray.focus();
}
