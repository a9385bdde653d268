import type { Dice } from '../../dice/dice.ts';
import { count } from '../../text/format.ts';
import { writeRoll } from '../core/write-roll.ts';
import { canTryFirstAid, firstAid as giveFirstAid, type Medic, needsFirstAid } from '../wounds/first-aid.ts';
import { describeHealth, type Health, type Vitals } from '../wounds/health.ts';
import { type Fight, insist, stress, tell } from './fight.ts';

/** One try by a named medic. `leave` puts the patient back in the fight with the health that it gives them. */
export function treat(
  medic: Medic & { readonly name: string },
  patient: Vitals & { readonly name: string },
  dice: Dice,
  leave: (health: Health) => Fight,
): Fight {
  const { name } = patient;
  insist(needsFirstAid(patient), `First aid can do nothing for ${name}.`);
  const wait = count((patient.health.retryIn ?? 0) + 1, 'round');
  insist(canTryFirstAid(patient), `First aid has just failed on ${name}. It may be tried again in ${wait}.`);
  const { roll, health } = giveFirstAid(medic, patient, dice);
  return stress(
    tell(
      leave(health),
      `${medic.name}’s first aid ${roll.success ? 'works' : 'fails'}: ${writeRoll(roll)}. ${name} is ${describeHealth({ ...patient, health })}.`,
      '/rules/healing/#first-aid',
      { label: 'Needed', terms: roll.terms },
    ),
  );
}
