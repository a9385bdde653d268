import type { JSX } from 'preact';
import { totalOf } from '../../dice/working.ts';
import { type Attack, type AttackResult, resolveAttack } from '../../rules/combat/attack.ts';
import { attackProblems } from '../../rules/combat/attack-problems.ts';
import { describeAttack } from '../../rules/combat/describe-attack.ts';
import { toHitTerms } from '../../rules/combat/to-hit.ts';
import type { Weapon } from '../../rules/combat/weapons.ts';
import { figure, percent } from '../../text/format.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/Button.tsx';
import { href } from '../../ui/href.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { Working } from '../../ui/Working.tsx';
import { Roller } from '../roller/Roller.tsx';
import { AttackFolds } from './AttackFolds.tsx';
import { AttackSteps } from './AttackSteps.tsx';
import { ForecastFigures, useForecast, WoundOdds } from './forecast.tsx';
import { MainFields } from './MainFields.tsx';
import { type AttackSetup, useAttack } from './use-attack.ts';
import './attack.css';

const WoundTrack = lazy(async () => (await import('../wounds/WoundTrack.tsx')).WoundTrack);

interface Props extends AttackSetup {
  /** The shots left in a weapon, where the caller counts them. */
  readonly loaded?: (weapon: Weapon) => number | undefined;
  /** Hears each roll. The attack is as the reader set it, with any numbers that they typed over the fighters'. */
  readonly onResult?: (attack: Attack, result: AttackResult) => void;
}

/** A whole attack: the choices, the odds and the roll. It has no frame, so that a sheet can hold it. */
export function AttackPanel({ loaded, onResult, ...setup }: Props): JSX.Element {
  const form = useAttack(setup);
  const { attack } = form;
  const problems = attackProblems(attack, loaded?.(attack.weapon));
  const possible = problems.length === 0;
  const odds = useForecast(attack, possible);
  const { terms } = odds;
  const later = totalOf(toHitTerms(attack, 1));
  const several = attack.attacks > 1;

  return (
    <div class="attack-frame">
      <div class="attack">
        <div class="readouts">
          <ForecastFigures
            forecast={odds}
            labels={['Roll at or under', several ? 'At least one hit' : 'Chance to hit', 'Target down']}
          />
        </div>
        <div class="stack">
          <MainFields form={form} />
        </div>
        <div class="stack">
          {problems.map(({ text, rule }) => (
            <Alert>
              {text} <a href={href(rule)}>See the rule</a>
            </Alert>
          ))}
          {possible && <Working label="To hit" terms={terms} />}
          {possible && several && later !== totalOf(terms) && (
            <p class="note">Only the first shot is aimed. The rest need {figure(later)}.</p>
          )}
          <div class="stack attack-odds">
            <p class="caption">Odds of each wound</p>
            <WoundOdds levels={odds.levels} />
            {odds.stoppage > 0 && (
              <p class="note">
                The gun jams or overheats <output name="stoppage">{percent(odds.stoppage)}</output> of the time.
              </p>
            )}
          </div>
          <Roller
            title={setup.attacker ? `${attack.attacker.name}, ${attack.weapon.name.toLowerCase()}` : attack.weapon.name}
            action="Attack"
            inputs={form.chosen}
            disabled={!possible}
            rule={(dice) => ({ attack, result: resolveAttack(attack, dice) })}
            describe={(rolled) => describeAttack(rolled.attack, rolled.result)}
            onRoll={({ result: rolled }) => onResult?.(rolled.attack, rolled.result)}
          >
            {(rolled) => (
              <>
                <AttackSteps {...rolled} />
                {!onResult && rolled.result.health !== rolled.attack.target.health && (
                  <div class="actions">
                    <Button onClick={() => form.changeTarget({ health: rolled.result.health })}>Keep this wound</Button>
                  </div>
                )}
              </>
            )}
          </Roller>
        </div>
        <Unhurried class="stack">
          <AttackFolds form={form}>
            <WoundTrack
              st={attack.target.st}
              health={attack.target.health}
              onChange={(health) => form.changeTarget({ health })}
            />
          </AttackFolds>
        </Unhurried>
      </div>
    </div>
  );
}
