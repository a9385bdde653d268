import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Attack, attackOn } from '../../rules/combat/attack.ts';
import { type AttackOdds, oddsAgainst } from '../../rules/combat/attack-odds.ts';
import { attackProblems } from '../../rules/combat/attack-problems.ts';
import { quickFighter } from '../../rules/combat/fighter.ts';
import { WEAPONS } from '../../rules/combat/weapons.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { percent } from '../../text/format.ts';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { OddsBar } from '../../ui/OddsBars.tsx';
import { type Row, Table } from '../../ui/Table.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Widget } from '../../ui/Widget.tsx';
import { DISTANCE, SKILL, STAT } from '../attack/limits.ts';
import { useFighters } from '../attack/use-fighters.ts';
import './combat.css';

const FighterPicker = lazy(async () => (await import('../attack/FighterPicker.tsx')).FighterPicker);

const COMPARED = WEAPONS.filter(({ burst }) => !burst);
const AVERAGE = quickFighter('Target', 5, 5);
const MOST_ATTACKS = 3;

/** One row for each attack, with the likeliest to drop the target first and the impossible last. */
function ranked(attacks: readonly Attack[], weigh: (attack: Attack) => AttackOdds): Row[] {
  return attacks
    .map((attack) => ({
      name: attack.weapon.name,
      odds: attackProblems(attack).length ? undefined : weigh(attack),
    }))
    .sort((a, b) => (b.odds?.down ?? -1) - (a.odds?.down ?? -1))
    .map(({ name, odds }) => {
      const figure = (chance?: number): JSX.Element => (
        <output aria-live="off">{chance === undefined ? '–' : percent(chance)}</output>
      );
      const down = (
        <span class="with-bar">
          <OddsBar chance={odds?.down ?? 0} /> {figure(odds?.down)}
        </span>
      );
      return { cells: [name, figure(odds?.hit), down, figure(odds?.fatal)] };
    });
}

interface Trial {
  readonly skill: number;
  readonly st: number;
  readonly distance: number;
  readonly attacks: number;
  readonly target: Attack['target'];
}

/** Inside the panel, so that off the screen its odds wait until after the paint. */
function Ranking({ skill, st, distance, attacks, target }: Trial): JSX.Element {
  const rules = useHouseRules();
  const weigh = useMemo(() => oddsAgainst(target), [JSON.stringify(target)]);
  const rows = useMemo(
    () =>
      ranked(
        COMPARED.map((weapon) => {
          const attacker = quickFighter('Attacker', AVERAGE.ag, st, { skills: { [weapon.skill]: skill } });
          return attackOn(attacker, weapon, target, { distance, attacks, rules });
        }),
        weigh,
      ),
    [skill, st, distance, attacks, weigh, rules],
  );

  return (
    <Table
      caption="One turn’s attacks"
      columns={['Weapon', { figures: 'Hits' }, { figures: 'Target down' }, { figures: 'Fatal' }]}
      rows={rows}
    />
  );
}

/** Every weapon, used with one skill level on one target. */
export function WeaponComparison(): JSX.Element {
  const { picks, attacker: own, target: picked = AVERAGE } = useFighters();
  const { values, bind, change } = useForm({
    skill: own?.skills['small-arms'] ?? own?.skills.melee ?? 7,
    st: own?.st ?? AVERAGE.st,
    distance: 20,
    attacks: 1,
    targetSt: undefined as number | undefined,
  });
  const { targetSt } = values;
  const target = targetSt === undefined ? picked : { ...picked, st: targetSt, endurance: targetSt };

  return (
    <Widget title="Weapon comparison">
      <Ranking {...values} target={target} />
      <div class="fields">
        <NumberField label="Distance" {...DISTANCE} step={5} {...bind('distance')} />
        <NumberField label="Skill level" {...SKILL} {...bind('skill')} />
        <NumberField label="Attacks" min={1} max={MOST_ATTACKS} {...bind('attacks')} />
        <NumberField label="Target’s Strength" {...STAT} value={target.st} onChange={bind('targetSt').onChange} />
      </div>
      <Fold title="More" hint={picked === AVERAGE ? 'a named target, your Strength' : `against ${picked.name}`}>
        <div class="fields">
          <FighterPicker
            label="Target"
            value={picks.values.target}
            onChange={(chosen) => {
              picks.change({ target: chosen });
              change({ targetSt: undefined });
            }}
          />
          <NumberField label="Attacker’s Strength" {...STAT} {...bind('st')} />
        </div>
      </Fold>
      <p class="note">
        “Down” is unconscious or dead, and “Fatal” is dying or dead. Hand weapons are taken to be within reach, and a
        dash means that the attack cannot be made.
      </p>
    </Widget>
  );
}
