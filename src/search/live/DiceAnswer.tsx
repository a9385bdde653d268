import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { distributionOf } from '../../dice/distribution.ts';
import { readNotation, rollNotation, writeNotation } from '../../dice/notation.ts';
import { figure } from '../../text/format.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Roller } from '../../widgets/roller/Roller.tsx';
import { Figures } from '../Figures.tsx';

export function DiceAnswer({ input }: { readonly input: string }): JSX.Element {
  const reading = readNotation(input);
  const odds = useMemo(() => reading.ok && distributionOf(reading.value), [input]);
  if (!reading.ok || !odds) return <Alert>{!reading.ok && reading.problem}</Alert>;
  return (
    <>
      <Figures figures={{ Lowest: figure(odds.min), Average: figure(odds.mean), Highest: figure(odds.max) }} />
      <Roller
        title={writeNotation(reading.value)}
        inputs={input}
        rule={(dice) => rollNotation(reading.value, dice)}
        describe={(total) => `Total ${figure(total)}`}
      />
    </>
  );
}
