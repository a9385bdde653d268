import type { HouseRuleId } from '../rules/house-rules.ts';
import type { Ruling } from '../rules/rulings/ruling.ts';

const chapters = import.meta.glob<readonly Ruling[]>('../rules/rulings/*-rulings.ts', {
  eager: true,
  import: 'RULINGS',
});

export const ALL_RULINGS: readonly Ruling[] = Object.values(chapters).flat();

export function rulingById(id: string): Ruling {
  const ruling = ALL_RULINGS.find((each) => each.id === id);
  if (!ruling) throw new Error(`No ruling has the id "${id}". Rulings are listed in src/rules/rulings/.`);
  return ruling;
}

export function houseRuleById(id: HouseRuleId): NonNullable<Ruling['houseRule']> {
  const found = ALL_RULINGS.find(({ houseRule }) => houseRule?.id === id)?.houseRule;
  if (!found) throw new Error(`No ruling in src/rules/rulings/ has the house rule "${id}".`);
  return found;
}
