import { figure, list } from '../../../text/format.ts';
import { foeOf, type Pair, type Round, type Salvo, type Ship, type Side } from '../rules/battle.ts';
import { type Damage, GRADES, isDamaged, RESULTS } from '../rules/ship-damage.ts';

export const writeDamage = (damage: Damage): string =>
  list(GRADES.filter(({ id }) => damage[id] > 0).map(({ id }) => `${damage[id]} ${id}`));

function describeSalvo(salvo: Salvo, attacker: Ship, defender: Ship): string {
  if (!salvo.hit) return `${attacker.name} misses.`;
  if (salvo.destroyed) return `${attacker.name} destroys ${defender.name}.`;
  const hits = `${attacker.name} hits${salvo.doubled ? ' with doubled firepower' : ''}`;
  if (!isDamaged(salvo.damage)) return `${hits}, and does no damage.`;
  return `${hits} at ${figure(RESULTS[salvo.row]?.odds ?? 0)} to 1: ${writeDamage(salvo.damage)}, $${figure(salvo.repairs)} to repair.`;
}

export function describeRound({ tactics: { winner }, salvos }: Round, ships: Pair<Ship>): string {
  const salvo = (side: Side): string => describeSalvo(salvos[side], ships[side], ships[foeOf(side)]);
  return `${winner === undefined ? 'Neither side' : ships[winner].name} wins at Tactics. ${salvo(0)} ${salvo(1)}`;
}
