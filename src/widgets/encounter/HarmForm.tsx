import type { JSX } from 'preact';
import { writeFormula } from '../../dice/formula.ts';
import type { Cause, Id } from '../../rules/encounter/actions.ts';
import { isPresent } from '../../rules/encounter/combatants.ts';
import { allOf, type Explosion } from '../../rules/encounter/fight.ts';
import { PERILS, perilOf } from '../../rules/encounter/harm.ts';
import { LIMITS } from '../../rules/encounter/limits.ts';
import { EXPLOSION_DAMAGE } from '../../rules/vehicles/mishap.ts';
import { collisionDamage, fallDamage } from '../../rules/wounds/hazards.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { useForm } from '../../ui/use-form.ts';
import { Take } from './Take.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

interface Props extends TrackerProps {
  /** With it, the form asks only who was near. */
  readonly explosion?: Explosion;
}

function describeCause(cause: Cause): string {
  if (perilOf(cause)) return 'It does damage as each round ends. To stop it, tap them in the list.';
  if (cause.kind === 'falling') return `${writeFormula(fallDamage(cause.metres))} each.`;
  if (cause.kind === 'collision') return `${writeFormula(collisionDamage(cause.kph))} each.`;
  return cause.kind === 'explosion' ? `${writeFormula(EXPLOSION_DAMAGE)} each.` : '';
}

/** Harm that comes of no attack, to any number of people and vehicles at once. */
export function HarmForm({ tracker, explosion }: Props): JSX.Element | null {
  const { values, bind, change } = useForm({ victims: [] as readonly Id[], damage: 3, metres: 6, kph: 30 });
  const { damage, metres, kph } = values;
  const causes: { readonly name: string; readonly hazard: Cause }[] = [
    { name: 'Plain damage', hazard: { kind: 'damage', damage } },
    { name: 'Stun damage', hazard: { kind: 'damage', damage, stun: true } },
    { name: 'A fall', hazard: { kind: 'falling', metres } },
    { name: 'A collision', hazard: { kind: 'collision', kph } },
    { name: 'An explosion', hazard: { kind: 'explosion' } },
    ...PERILS,
  ];
  const [picked, picker] = usePick(causes.map((each) => ({ ...each, id: each.name })));
  const cause: Cause = explosion || !picked ? { kind: 'explosion' } : picked.hazard;
  const peopleOnly = perilOf(cause) || (cause.kind === 'damage' && cause.stun);
  const exposed = allOf(tracker.fight, 'person', 'vehicle').filter(
    (each) => isPresent(each) && (each.kind === 'person' ? !explosion || each.aboard !== explosion.of : !peopleOnly),
  );
  const victims = exposed.flatMap(({ id }) => (values.victims.includes(id) ? id : []));
  if (exposed.length === 0)
    return explosion ? null : <p class="note">This is for people and vehicles. To harm a ship, tap her in the list.</p>;

  return (
    <div class="stack no-print" data-form>
      {!explosion && (
        <div class="pair">
          <Select label="Cause" {...picker} />
          {cause.kind === 'damage' && <NumberField label="Points" {...LIMITS.points} {...bind('damage')} />}
          {cause.kind === 'falling' && (
            <NumberField label="Height" unit="m" {...LIMITS.metres} decimal {...bind('metres')} />
          )}
          {cause.kind === 'collision' && (
            <NumberField label="Speed" unit="kph" {...LIMITS.kph} step={10} {...bind('kph')} />
          )}
        </div>
      )}
      <fieldset class="field">
        <legend>
          {explosion ? `Who else is within ${explosion.radius} m of ${explosion.name}’s explosion?` : 'Who is hurt?'}
        </legend>
        <div class="enc-ticks">
          {exposed.map(({ id, name }) => (
            <Toggle
              key={id}
              label={name}
              value={victims.includes(id)}
              onChange={(on) => change({ victims: on ? [...victims, id] : victims.filter((each) => each !== id) })}
            />
          ))}
        </div>
      </fieldset>
      <Take
        tracker={tracker}
        action={victims.length > 0 ? { do: 'harm', victims, cause, wreck: explosion?.of } : undefined}
        label={explosion ? 'Roll the blast' : 'Inflict'}
        then={() => change({ victims: [] })}
      >
        <span class="note">{describeCause(cause)}</span>
      </Take>
    </div>
  );
}
