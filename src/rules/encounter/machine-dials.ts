import { capitalise } from '../../text/format.ts';
import { shotsLeft as shotsIn, weaponState, withWeapon } from '../combat/footing.ts';
import { DIZZINESS, type Hand } from '../starships/crew.ts';
import { hullFigures } from '../starships/design.ts';
import { FACINGS } from '../starships/facings.ts';
import { shipWeapon } from '../starships/ship-weapons.ts';
import { HELM, SYSTEMS, shotsLeft, type Vessel, withFaults, withMount } from '../starships/vessel.ts';
import { heavyWeapon } from '../vehicles/heavy-weapons.ts';
import { atSpeed, topSpeed, type Vehicle, vehicleHitPoints } from '../vehicles/vehicle.ts';
import { loadedTo } from './arms.ts';
import type { Craft, Ship } from './combatants.ts';
import { type Dial, type DialMaker, dialsUnder, upTo } from './dial.ts';
import { LIMITS } from './limits.ts';
import { healthDials } from './person-dials.ts';

const MOST_FAULTS = 99;

export function craftDials({ vehicle, guns }: Craft): Dial<Craft>[] {
  const [dial, build, arms] = [
    dialsUnder<Craft>('Condition'),
    dialsUnder<Craft>('Statistics'),
    dialsUnder<Craft>('Weapons'),
  ];
  const refit = (craft: Craft, changes: Partial<Vehicle>): Craft => {
    const changed = { ...craft.vehicle, ...changes };
    return {
      ...craft,
      vehicle: atSpeed({ ...changed, damage: Math.min(Math.max(0, changed.damage), changed.hitPoints) }, changed.kph),
    };
  };
  return [
    dial(
      'left',
      'Hit points left',
      vehicleHitPoints(vehicle),
      (each, left) => refit(each, { damage: each.vehicle.hitPoints - left }),
      upTo(vehicle.hitPoints),
    ),
    dial('kph', 'Speed (kph)', vehicle.kph, (each, kph) => refit(each, { kph }), upTo(topSpeed(vehicle))),
    build('body', 'Body Strength', vehicle.body, (each, body) => refit(each, { body })),
    build('hit-points', 'Full hit points', vehicle.hitPoints, (each, hitPoints) => refit(each, { hitPoints }), {
      min: 1,
      max: 99,
    }),
    build('speed', 'Top speed (kph)', vehicle.speed, (each, speed) => refit(each, { speed }), LIMITS.kph),
    ...guns.flatMap((gun, at) => {
      const arm = heavyWeapon(gun.weapon);
      const rearm = (each: Craft, to: (footing: typeof gun.footing) => typeof gun.footing): Craft => ({
        ...each,
        guns: each.guns.map((held, place) => (place === at ? { ...held, footing: to(held.footing) } : held)),
      });
      return [
        arms(
          `shots:${at}`,
          `${arm.name} ${at + 1}, shots`,
          shotsIn(gun.footing, arm) ?? 0,
          (each, shots) => rearm(each, (footing) => loadedTo(footing, arm, shots)),
          upTo(arm.ammo ?? 0),
        ),
        arms(
          `idle:${at}`,
          `${arm.name} ${at + 1}, turns out of action`,
          weaponState(gun.footing, arm).idle,
          (each, idle) => rearm(each, (footing) => withWeapon(footing, arm, { ...weaponState(footing, arm), idle })),
        ),
      ];
    }),
  ];
}

/** Makes a vessel's dials whose ids share a prefix. */
const aboard =
  (group: string, prefix = ''): DialMaker<Vessel> =>
  (id, ...rest) =>
    dialsUnder<Vessel>(group)(prefix + id, ...rest);

function handDials(hand: Hand, at: number): Dial<Vessel>[] {
  const dial = aboard(`Crew: ${hand.name}`, `crew:${at}:`);
  const change = (vessel: Vessel, to: (held: Hand) => Partial<Hand>): Vessel => ({
    ...vessel,
    crew: vessel.crew.map((held, place) => (place === at ? { ...held, ...to(held) } : held)),
  });
  const dizzy = (vessel: Vessel, rounds: number): Vessel =>
    change(vessel, () => ({ dizzy: rounds ? [rounds - 1] : [] }));
  return [
    dial(
      'level',
      at === HELM ? 'Helmsman skill' : 'Fire skill',
      hand.level,
      (vessel, level) => change(vessel, () => ({ level })),
      LIMITS.level,
    ),
    dial('ag', 'Agility', hand.agility, (vessel, agility) => change(vessel, () => ({ agility })), LIMITS.stat),
    dial('dizzy', 'Rounds dizzy', Math.max(-1, ...hand.dizzy) + 1, dizzy, upTo(DIZZINESS.rounds + 1)),
    ...healthDials(dial, hand, (vessel, to) => change(vessel, (held) => ({ health: to(held) }))),
  ];
}

function vesselDials(vessel: Vessel): Dial<Vessel>[] {
  const [dial, armour, arms] = [aboard('Condition'), aboard('Armour', 'armour:'), aboard('Weapons')];
  const { fate } = vessel;
  return [
    dial(
      'hull',
      'Hull left',
      vessel.hull,
      (each, hull) => ({ ...each, hull, fate: hull > 0 ? undefined : each.fate }),
      upTo(hullFigures(vessel.design.length).hull),
    ),
    ...(fate?.kind === 'breaking-up'
      ? [
          dial('abandon', 'Rounds to abandon ship', fate.roundsLeft, (each, roundsLeft) =>
            each.fate ? { ...each, fate: { ...fate, roundsLeft } } : each,
          ),
        ]
      : []),
    ...SYSTEMS.map((system) =>
      aboard('Critical hits')(
        system,
        `${capitalise(system)} hits`,
        vessel.faults[system],
        (each, hits) => withFaults(each, system, hits),
        upTo(MOST_FAULTS),
      ),
    ),
    ...FACINGS.map(({ id, name }) =>
      armour(id, `${name} armour`, vessel.armour[id], (each, points) => ({
        ...each,
        armour: { ...each.armour, [id]: points },
      })),
    ),
    ...vessel.mounts.flatMap((mount, at) => {
      const { name, ammo } = shipWeapon(mount.weapon);
      const label = `${name} ${at + 1} (${mount.facing})`;
      const state = mount.wrecked ? 2 : Number(mount.firedThisRound);
      return [
        arms(
          `mount:${at}`,
          label,
          state,
          (each, to) => withMount(each, at, { wrecked: to === 2, firedThisRound: to === 1 }),
          ['Ready', 'Fired', 'Destroyed'],
        ),
        ...(ammo
          ? [
              arms(
                `shots:${at}`,
                `${label}, shots`,
                shotsLeft(mount),
                (each, shots) => withMount(each, at, { shotsFired: ammo - shots }),
                upTo(ammo),
              ),
            ]
          : []),
      ];
    }),
    ...vessel.crew.flatMap(handDials),
  ];
}

export const shipDials = ({ vessel }: Ship): Dial<Ship>[] =>
  vesselDials(vessel).map((dial) => ({
    ...dial,
    set: (ship, value) => ({ ...ship, vessel: dial.set(ship.vessel, value) }),
  }));
