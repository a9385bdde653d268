import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Term, totalOf } from '../../dice/working.ts';
import type { Attack } from '../../rules/combat/attack.ts';
import { type AttackOdds, attackOdds } from '../../rules/combat/attack-odds.ts';
import { toHitTerms } from '../../rules/combat/to-hit.ts';
import { WOUND_LEVELS } from '../../rules/wounds/hit-points.ts';
import { figure, percent } from '../../text/format.ts';
import { OddsBars } from '../../ui/OddsBars.tsx';
import { Readout } from '../../ui/Readout.tsx';

export interface Forecast extends AttackOdds {
  readonly possible: boolean;
  readonly terms: readonly Term[];
}

/** The odds of an attack and its working. One that is not possible does nothing. */
export function useForecast(attack: Attack, possible: boolean): Forecast {
  const weighed = possible ? attack : { ...attack, attacks: 0 };
  const odds = useMemo(() => attackOdds(weighed), [JSON.stringify(weighed)]);
  return { ...odds, possible, terms: toHitTerms(attack) };
}

interface Props {
  readonly forecast: Forecast;
  /** Without the last, the chance that the target goes down is left out. */
  readonly labels: readonly [target: string, hit: string, down?: string];
}

export const ForecastFigures = ({ forecast, labels: [target, hit, down] }: Props): JSX.Element => (
  <>
    <Readout label={target} name="target">
      {forecast.possible ? figure(totalOf(forecast.terms)) : '–'}
    </Readout>
    <Readout label={hit} name="hit">
      {percent(forecast.hit)}
    </Readout>
    {down && (
      <Readout label={down} name="down">
        {percent(forecast.down)}
      </Readout>
    )}
  </>
);

export const WoundOdds = ({ levels }: Pick<AttackOdds, 'levels'>): JSX.Element => (
  <OddsBars rows={WOUND_LEVELS.map(({ id, name }) => ({ label: name, name: id, chance: levels[id] }))} />
);
