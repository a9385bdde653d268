import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useDraft } from '../../../state/draft.ts';
import { Fold } from '../../../ui/Fold.tsx';
import { Unhurried } from '../../../ui/Unhurried.tsx';
import { Widget } from '../../../ui/Widget.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { binder } from '../../binder.ts';
import { DraftBar } from '../../DraftBar.tsx';
import { afterRound, bothSides, fightRound, foeOf, type Round, type Ship, type Side } from '../rules/battle.ts';
import { isDamaged, NO_DAMAGE } from '../rules/ship-damage.ts';
import { BATTLE, EXAMPLE_BATTLE } from './battle-kind.ts';
import { type Aftermath, CrewSurvival } from './CrewSurvival.tsx';
import { CriticalFields, writeCriticals } from './CriticalFields.tsx';
import { describeRound, writeDamage } from './describe-round.ts';
import { PointDefence } from './PointDefence.tsx';
import { ShipPane } from './ShipPane.tsx';
import './space-round.css';

const UNHARMED: Aftermath = { side: 1, taken: [NO_DAMAGE, NO_DAMAGE] };

export function SpaceRound(): JSX.Element {
  const draft = useDraft(BATTLE, EXAMPLE_BATTLE);
  const battle = draft.value;
  const { ships, criticals } = battle;
  const [aftermath, setAftermath] = useState(UNHARMED);
  const [starts, setStarts] = useState(0);
  const named = bothSides((side) => ({ ...ships[side], name: ships[side].name || `Ship ${side + 1}` }));

  const refit = (side: Side, changes: Partial<Ship>): void =>
    draft.change({ ships: bothSides((each) => ({ ...ships[each], ...(each === side && changes) })) });
  const settle = (round: Round): void => {
    const taken = bothSides((side) => round.salvos[foeOf(side)].damage);
    setAftermath({ side: isDamaged(taken[0]) ? 0 : 1, taken });
    draft.change({ ships: afterRound(ships, round) });
  };
  const startAgain = (): void => {
    setAftermath(UNHARMED);
    setStarts(starts + 1);
  };
  const hurt = named.flatMap(({ name }, side) => {
    const taken = aftermath.taken[side as Side];
    return isDamaged(taken) ? [`${name}: ${writeDamage(taken)}`] : [];
  });

  return (
    <Widget title="Space combat round">
      <div class="panes sd-ships">
        {bothSides((side) => (
          <Unhurried>
            <ShipPane battle={battle} side={side} change={(changes) => refit(side, changes)} />
          </Unhurried>
        ))}
      </div>
      <Roller
        title="Space combat"
        inputs={starts}
        action="Fight the round"
        rule={(dice) => fightRound(named, criticals, dice)}
        describe={(round) => describeRound(round, named)}
        onRoll={({ result }) => settle(result)}
      >
        {({ salvos }) =>
          bothSides((side) => {
            const { lookUps, destroyed } = salvos[side];
            return (
              lookUps.length > 0 &&
              !destroyed && (
                <p class="note">
                  Look up for {named[foeOf(side)].name} in <i>GURPS Space</i>:{' '}
                  {lookUps.map(({ grade, roll }) => `${grade} ${roll}`).join(', ')}.
                </p>
              )
            );
          })
        }
      </Roller>
      <Fold title="Crew survival" hint={hurt.join('; ')}>
        <CrewSurvival battle={battle} value={aftermath} onChange={setAftermath} />
      </Fold>
      <Fold title="Point defence">
        <PointDefence criticals={criticals} />
      </Fold>
      <Fold title="Criticals" hint={writeCriticals(criticals)}>
        <CriticalFields {...binder(battle, draft.change)('criticals')} />
      </Fold>
      <DraftBar draft={draft} noun="battle" onNew={startAgain} />
    </Widget>
  );
}
