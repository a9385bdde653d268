import { type Term, term, totalOf } from '../../../dice/working.ts';
import { count } from '../../../text/format.ts';
import { type AmmunitionChoice, ammunitionFor, type Bill, roundBill } from './ammunition.ts';
import { atomicCell, builtAbove } from './technology.ts';
import { BELT_SURCHARGE, seuOf, type Weapon, weaponById } from './weapons.ts';

/** A weapon as bought, with what it fires. */
export interface Purchase extends AmmunitionChoice {
  readonly weapon: string;
  readonly rounds?: number;
  readonly toxin?: number;
  readonly belt?: boolean;
  readonly levelsAbove?: number;
  readonly discount?: number;
  /** For a weapon whose reloads only the base game prices: how many, and the figures of one. */
  readonly reloads?: number;
  readonly reloadMass?: number;
  readonly reloadCost?: number;
  readonly atomic?: boolean;
}

export interface Priced extends Bill {
  readonly costTerms: readonly Term[];
  /** What it is loaded with: "30 × GPC DUC". */
  readonly supply: string;
}

function supplyOf(weapon: Weapon, purchase: Purchase): Bill & { readonly name: string } {
  const { rounds = 0, toxin, reloads = 0, reloadMass = 0, reloadCost = 0, atomic } = purchase;
  const times = (many: number, { mass, cost }: Bill): Bill => ({ mass: many * mass, cost: many * cost });
  const ammunition = ammunitionFor(weapon, purchase);
  if (ammunition) {
    const { round, option, poisoned } = ammunition;
    const codes = [round.id, option.fits && option.id, poisoned && 'PO'].filter(Boolean).join(' ');
    return { ...times(rounds, roundBill(ammunition, toxin)), name: count(rounds, `${codes} round`) };
  }
  const reload = { mass: reloadMass, cost: reloadCost };
  return atomic && weapon.seu
    ? { ...times(reloads, atomicCell(reload)), name: count(reloads, 'atomic cell') }
    : { ...times(reloads, reload), name: count(reloads, 'reload') };
}

export function price(purchase: Purchase): Priced {
  const weapon = weaponById(purchase.weapon);
  const belt = purchase.belt && weapon.belt ? weapon.cost * BELT_SURCHARGE : 0;
  const listed = { mass: weapon.mass, cost: weapon.cost + belt };
  const built = builtAbove(listed, purchase.levelsAbove ?? 0, purchase.discount);
  const supply = supplyOf(weapon, purchase);
  const costTerms = [
    term(weapon.cost, 'list price', '/other-games/star-frontiers/weapons/#reading-the-tables'),
    term(belt, 'belt feed', '/other-games/star-frontiers/weapons/#automatic-weapons'),
    term(built.cost - listed.cost, 'better manufacture', '/other-games/star-frontiers/technology/#smaller-and-cheaper'),
    term(supply.cost, `for ${supply.name}`, '/other-games/star-frontiers/ammunition/#rounds'),
  ];
  return { mass: built.mass + supply.mass, cost: totalOf(costTerms), costTerms, supply: supply.name };
}

export const totalBill = (bills: readonly Bill[]): Bill =>
  bills.reduce((total, { mass, cost }) => ({ mass: total.mass + mass, cost: total.cost + cost }), { mass: 0, cost: 0 });

/** Shots from a clip or pack that holds `capacity` SEU. */
export const shotsFrom = (weapon: Weapon, setting: number, capacity: number): number =>
  Math.floor(capacity / (seuOf(weapon, setting) ?? Math.max(1, capacity)));
