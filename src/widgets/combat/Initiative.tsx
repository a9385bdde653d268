import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameOf } from '../../rules/character/character.ts';
import { firstTurnChances } from '../../rules/combat/first-turn.ts';
import { type Entrant, initiativeTerms, rollInitiative, type Slot } from '../../rules/combat/initiative.ts';
import { list } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { STAT } from '../attack/limits.ts';
import { Roller } from '../roller/Roller.tsx';
import { useReaderCharacter } from '../yours/use-reader-character.ts';
import './combat.css';

/** The encounter tracker takes a larger fight. */
const MOST = 8;
const FEWEST = 2;

const LEADER: Entrant = { name: 'Ines', agility: 7 };
const OTHERS: readonly Entrant[] = [
  { name: 'Tomas', agility: 6 },
  { name: 'Jacker boss', agility: 6 },
  { name: 'Jacker', agility: 5 },
];

const Turn = ({ who, total, rerolls }: Slot<Entrant>): JSX.Element => (
  <li>
    <Working label={who.name} terms={initiativeTerms(who, total - who.agility)} />
    {rerolls.length > 0 && <span class="note">Tied, and rerolled {list(rerolls.map(String))}</span>}
  </li>
);

export function Initiative(): JSX.Element {
  const reader = useReaderCharacter();
  const first = reader ? { name: nameOf(reader), agility: reader.stats.ag } : LEADER;
  const { values, change } = useForm({ typed: [first, ...OTHERS] });
  const { typed } = values;
  const entrants = typed.map(({ name, agility }, at) => ({ name: name.trim() || `Fighter ${at + 1}`, agility }));
  const chances = useMemo(() => firstTurnChances(entrants), [entrants.map(({ agility }) => agility).join()]);
  const edit = (at: number, entrant: Entrant): void => change({ typed: typed.with(at, entrant) });

  return (
    <Widget title="Initiative" class="initiative">
      <p class="caption">Chance of acting first</p>
      <OddsBars
        rows={entrants.map(({ name, agility }, at) => ({ label: `${name}, AG ${agility}`, chance: chances[at] ?? 0 }))}
      />
      <Fold title="Change who is fighting">
        {typed.map((entrant, at) => (
          <div class="entrant">
            <TextField
              label={`Fighter ${at + 1}`}
              value={entrant.name}
              onChange={(name) => edit(at, { ...entrant, name })}
            />
            <NumberField
              label={`Agility of ${at + 1}`}
              {...STAT}
              value={entrant.agility}
              onChange={(agility) => edit(at, { ...entrant, agility })}
            />
            <Button
              kind="quiet"
              label={`Remove fighter ${at + 1}`}
              disabled={typed.length <= FEWEST}
              onClick={() => change({ typed: typed.toSpliced(at, 1) })}
            >
              ×
            </Button>
          </div>
        ))}
        <div class="actions">
          <Button
            disabled={typed.length >= MOST}
            onClick={() => change({ typed: [...typed, { name: '', agility: 5 }] })}
          >
            Add a fighter
          </Button>
          {typed.length >= MOST && <span class="note">For more than {MOST}, use the encounter tracker.</span>}
        </div>
      </Fold>
      <Roller
        title="Initiative"
        inputs={entrants}
        rule={(dice) => rollInitiative(entrants, dice)}
        describe={(order) => order.map(({ who }) => who.name).join(', then ')}
      >
        {(order) => <ol class="turn-order">{order.map(Turn)}</ol>}
      </Roller>
    </Widget>
  );
}
