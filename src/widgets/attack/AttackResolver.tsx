import type { JSX } from 'preact';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Widget } from '../../ui/Widget.tsx';
import { AttackPanel } from './AttackPanel.tsx';
import { useFighters } from './use-fighters.ts';
import './attack.css';

const FighterPickers = lazy(async () => (await import('./FighterPicker.tsx')).FighterPickers);

/** The resolver as it stands on a rule page, with the weapons of that page. */
export function AttackResolver({ only }: { readonly only: 'close' | 'ranged' }): JSX.Element {
  const { picks, attacker, target } = useFighters();
  const names = `${attacker?.name ?? 'anyone, by numbers'}${target ? ` against ${target.name}` : ''}`;
  return (
    <Widget title={only === 'close' ? 'Close attack' : 'Ranged attack'} class="resolver">
      <Fold title="Fighters" hint={names}>
        <FighterPickers picks={picks} />
      </Fold>
      <AttackPanel only={only} attacker={attacker} target={target} />
    </Widget>
  );
}
