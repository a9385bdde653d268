import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formula, writeFormula } from '../../../dice/formula.ts';
import { chanceOf, meanOf, merge, odds } from '../../../dice/odds.ts';
import { count, figure, percent } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Chart } from '../../../ui/Chart.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Readout } from '../../../ui/Readout.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Widget } from '../../../ui/Widget.tsx';
import { Working } from '../../../ui/Working.tsx';
import { Roller } from '../../../widgets/roller/Roller.tsx';
import { attackTerms, DEFENCES, dodgeTerms, PLAIN_ATTACK, PLAIN_TARGET, shotsOf } from '../rules/attack.ts';
import { BLAST_RANGES } from '../rules/blast.ts';
import { type Burst, fireBurst, hitsRule } from '../rules/burst.ts';
import { NAMED_CRITICALS } from '../rules/check.ts';
import { AttackFolds } from './AttackFolds.tsx';
import { BlastRings } from './BlastRings.tsx';
import { CriticalFields, writeCriticals } from './CriticalFields.tsx';

const EXPLOSIVE = [{ id: 0, name: 'No' }, ...BLAST_RANGES];
const ON_CRITICAL = [
  { id: 'all-hit', name: 'Every shot hits' },
  { id: 'maximum', name: 'Maximum damage' },
] as const;

function describe({ roll, dodged, hits, maximum, total, dr }: Burst): string {
  if (!roll.success) return roll.fumble ? 'A critical failure' : `Missed by ${-roll.margin}`;
  const made = roll.critical ? 'A critical success' : `Made by ${roll.margin}`;
  if (hits === 0) return `${made}, but dodged`;
  const landed = `${count(hits, 'hit')}${maximum ? ' at maximum damage' : ''}`;
  return `${made}${dodged ? `, less ${dodged} for the dodge` : ''}: ${landed}, ${figure(total)} through. DR is now ${dr}`;
}

export function BurstResolver(): JSX.Element {
  const attacker = useForm(PLAIN_ATTACK);
  const defender = useForm(PLAIN_TARGET);
  const extras = useForm({ criticals: NAMED_CRITICALS, blast: 0 });
  const [rolled, setRolled] = useState<number>();
  const [attack, target, { criticals, blast }] = [attacker.values, defender.values, extras.values];
  const inputs = [attack, target, criticals];
  const hits = useMemo(() => {
    const rule = hitsRule(attack, target, criticals);
    return merge(odds((dice) => rule(dice).hits));
  }, [JSON.stringify(inputs)]);
  const chances = Array.from({ length: shotsOf(attack) + 1 }, (_, many) => chanceOf(hits, (each) => each === many));
  const damage = writeFormula(formula(attack.damageDice, 6, attack.damageAdds));

  return (
    <Widget title="Burst resolver">
      <div class="readouts">
        <Readout label="At least one hit" name="hit">
          {percent(chanceOf(hits, Boolean))}
        </Readout>
        <Readout label="Hits on average" name="mean">
          {figure(meanOf(hits, Number))}
        </Readout>
      </div>
      <Chart label="Shots that hit" min={0} chances={chances} marked={rolled} />
      <div class="fields">
        <NumberField label="Weapon skill" min={1} max={40} {...attacker.bind('skill')} />
        <NumberField label="Rate of fire" min={1} max={40} {...attacker.bind('rateOfFire')} />
        <NumberField label="Target’s Dodge" min={0} max={30} {...defender.bind('dodge')} />
        <NumberField label="Target’s DR" min={0} max={1000} {...defender.bind('dr')} />
      </div>
      <Working label="To hit" terms={attackTerms(attack, target)} />
      <Working label="To dodge" terms={dodgeTerms(target)} />
      <Roller
        title="Burst"
        action="Fire"
        inputs={inputs}
        rule={(dice) => fireBurst(attack, target, criticals, dice)}
        describe={describe}
        onRoll={({ result }) => setRolled(result.hits)}
        onClear={() => setRolled(undefined)}
      >
        {(burst) =>
          burst.hits > 0 && (
            <>
              <p class="note">
                Rolled {burst.damage.join(', ')}. Past the armour:{' '}
                <output name="through">{burst.through.join(' + ')}</output>.
              </p>
              {blast > 0 && <BlastRings explosions={burst.damage} width={blast} />}
              {burst.dr < target.dr && (
                <Button onClick={() => defender.change({ dr: burst.dr })}>Carry on at DR {burst.dr}</Button>
              )}
            </>
          )
        }
      </Roller>
      <Fold
        title="Weapon"
        hint={`${damage}, SS ${attack.snapshot}, Acc ${attack.accuracy}${blast ? ', explosive' : ''}`}
      >
        <div class="fields">
          <NumberField label="Damage dice" min={1} max={25} {...attacker.bind('damageDice')} />
          <NumberField label="Damage adds" modifier min={-10} max={100} {...attacker.bind('damageAdds')} />
          <NumberField label="Snapshot" min={0} max={30} {...attacker.bind('snapshot')} />
          <NumberField label="Accuracy" min={0} max={30} {...attacker.bind('accuracy')} />
        </div>
        <Choice label="Explosive range" options={EXPLOSIVE} {...extras.bind('blast')} />
      </Fold>
      <Fold title="Defence" hint={`PD ${target.pd}`}>
        <Choice label="The target" options={DEFENCES} {...defender.bind('defence')} />
        <div class="fields">
          <NumberField label="Target’s PD" min={0} max={20} {...defender.bind('pd')} />
          <NumberField label="Target’s move" min={0} max={30} {...defender.bind('moved')} />
        </div>
        <Toggle label="Target changed position" {...defender.bind('changedPosition')} />
      </Fold>
      <AttackFolds form={attacker} />
      <Fold title="Criticals" hint={writeCriticals(criticals)}>
        <Choice label="On a critical success" options={ON_CRITICAL} {...attacker.bind('onCritical')} />
        <CriticalFields {...extras.bind('criticals')} />
      </Fold>
    </Widget>
  );
}
