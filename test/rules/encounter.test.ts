import { describe, expect, test } from 'vitest';
import { writeWorking } from '../../src/dice/working.ts';
import { READY_MADE } from '../../src/rules/character/ready-made.ts';
import { attackOn, resolveAttack } from '../../src/rules/combat/attack.ts';
import { quickFighter } from '../../src/rules/combat/fighter.ts';
import { weapon } from '../../src/rules/combat/weapons.ts';
import { act } from '../../src/rules/encounter/act.ts';
import { writeLog } from '../../src/rules/encounter/chronicle.ts';
import { extraRecruit, readGang, USUAL_EXTRA } from '../../src/rules/encounter/extras.ts';
import { isSpent } from '../../src/rules/encounter/fight.ts';
import { recruitOf } from '../../src/rules/encounter/recruits.ts';
import { describeEnd, describeSeat, statusOf, writeClock } from '../../src/rules/encounter/status.ts';
import { timelineOf } from '../../src/rules/encounter/timeline.ts';
import { veteransOf } from '../../src/rules/encounter/veterans.ts';
import { afterFight } from '../../src/rules/encounter/write-back.ts';
import { averageHand } from '../../src/rules/starships/crew.ts';
import { byFacing } from '../../src/rules/starships/facings.ts';
import { bareHull } from '../../src/rules/starships/starship.ts';
import { VEHICLES } from '../../src/rules/vehicles/models.ts';
import { conditionOf } from '../../src/rules/wounds/health.ts';
import { withFaces } from '../support/dice.ts';
import { table } from '../support/table.ts';

const person = (name, ag, skills = {}, training = {}) => ({
  kind: 'person',
  fighter: quickFighter(name, ag, 5, { skills }),
  training,
});
const armed = (name, weapon, level = 7) => extraRecruit(name, { ...USUAL_EXTRA, weapon, level });
const attack = (target, weapon, situation = {}, rest = {}) => ({ do: 'attack', target, weapon, situation, ...rest });
const needed = (game) => writeWorking(game.fight.told[0].working.terms);
const condition = (game, id) => conditionOf(game.who(id).fighter);

/** Ines, who goes first, against a pirate. */
const gunfight = (weapon = 'slug-pistol', rules = {}) =>
  table(rules).add(armed('Ines', weapon)).add(armed('Pirate', 'slug-pistol'), 'opponents').begin(6, 1);

test('someone who closes in to strike is shot back at from arm’s length', () => {
  const game = gunfight()
    .take(attack(2, 'slug-pistol', { distance: 50 }), 11)
    .next();
  game.take(attack(1, 'unarmed'), 11).next();
  expect(needed(game.take(attack(2, 'slug-pistol'), 11))).toBe('7 Small Arms + 3 short range = 10');
});

test('someone knocked out is shown with the stun that took them below zero', () => {
  const game = gunfight().take(
    { do: 'harm', victims: [2], cause: { kind: 'damage', damage: 17, stun: true } },
    1,
    1,
    1,
    1,
  );
  expect(statusOf(game.who(2)).ills).toEqual(['Badly Wounded, unconscious: wakes in 4 rounds', '17 stun']);
});

test('a last grenade that was written off a sheet goes back on it once the throw is undone', () => {
  const bomber = { ...READY_MADE[0], equipment: [{ item: 'grenade', quantity: 1 }] };
  const game = table()
    .add(recruitOf(bomber, {}, 'bomber'))
    .add(person('Pirate', 1), 'opponents')
    .begin(6, 1);
  const [before] = veteransOf(game.fight);
  const written = afterFight(bomber, veteransOf(game.take(attack(2, 'grenade'), 1, 6).fight)[0]);
  expect(written.equipment).toEqual([]);
  expect(afterFight(written, before).equipment).toEqual(bomber.equipment);
});

describe('a missile fired at close range', () => {
  const [JET, PILOT, BIKE] = [1, 2, 3];
  const fired = () =>
    table()
      .add({ kind: 'vehicle', model: 'fighter-jet', kph: 0, driver: extraRecruit('Pilot') })
      .add({ kind: 'vehicle', model: 'motorbike', kph: 10, driver: extraRecruit('Ines') }, 'opponents')
      .begin(6, 1)
      .take(attack(BIKE, 'missile', { distance: 5 }), 1, 6, 6, 1, 4, 1, 1, 5, 5);

  test('catches the jet, and not the pilot inside it', () => {
    const game = fired();
    expect([game.who(JET).vehicle.damage, game.who(PILOT).fighter.health.damage]).toEqual([2, 0]);
  });

  test('asks for the rider’s dice by name, and does not call the wreck unmarked', () => {
    const game = fired();
    expect(
      timelineOf(game.encounter, act)
        .moments.at(-1)
        .throws.map(({ label }) => label),
    ).toContain('Ines, blast');
    expect(game.told()).not.toContain('not marked');
  });
});

describe('house rules', () => {
  test('where only attacks pay for a defence, every attack of that turn pays, and none of the next', () => {
    const game = gunfight('slug-pistol', { defenceCostsAttackOnly: true });
    const shot = attack(1, 'slug-pistol', { distance: 20, otherActions: 1 });
    game.take(attack(2, 'slug-pistol', { defence: { kind: 'dodge', points: 3 } }), 11);
    game.next().next().next();
    for (let shots = 0; shots < 2; shots++) {
      expect(needed(game.take(shot, 11))).toBe('7 Small Arms − 3 for defending − 2 for 2 actions = 2');
    }
    expect(game.next().who(2).footing.debt).toBe(0);
  });

  test('where Melee must be bought, quick opponents have it only for a weapon that needs it', () => {
    const melee = (weapon, rules) => extraRecruit('Pirate', { ...USUAL_EXTRA, weapon }, rules).fighter.skills.melee;
    const bought = { boughtMelee: true };
    expect([melee('slug-pistol', {}), melee('slug-pistol', bought), melee('knife', bought)]).toEqual([5, 3, 5]);
  });

  test('where anyone may roll untrained, a quick opponent may try first aid', () => {
    const rules = { untrainedRolls: true };
    const game = table(rules)
      .add(extraRecruit('Pirate', USUAL_EXTRA, rules), 'opponents', 2)
      .begin(6, 1);
    game.set(2, { damage: 11 }).take({ do: 'first-aid', patient: 2 }, 2);
    expect([needed(game), condition(game, 2)]).toEqual(['3 Medicine − 1 below zero = 2', 'stabilised']);
  });
});

describe('the book’s six-way initiative', () => {
  const six = () => {
    const game = table();
    for (const [name, ag] of Object.entries({ Bobby: 5, Mick: 4, Sara: 6 })) game.add(person(name, ag));
    return game.add(person('Pirate', 6), 'opponents', 3).begin(3, 2, 5, 1, 6, 2, 5, 1);
  };

  test('Bobby wins the reroll, and everyone has one turn in each five seconds', () => {
    const game = six();
    const order = ['Pirate 2', 'Sara', 'Bobby', 'Pirate 3', 'Pirate 1', 'Mick'];
    expect(game.fight.order.map(({ total }) => total)).toEqual([12, 11, 8, 8, 7, 6]);
    expect([game.turn(), ...order.map(() => game.next().turn())]).toEqual([...order, 'Pirate 2']);
    expect(writeClock(game.fight.round)).toBe('0:05');
  });

  test('those below move up when someone falls or flees, and whoever comes round rolls again', () => {
    const game = six().set(3, { damage: 20 }).set(2, { gone: 1 }).set(1, { damage: 5 }).set(1, { 'out-for': 1 });
    expect(game.order()).toEqual(['Pirate 2', 'Pirate 3', 'Pirate 1']);
    game.next().next().next(6);
    expect(game.order()).toEqual(['Pirate 2', 'Bobby', 'Pirate 3', 'Pirate 1']);
  });

  const rest = (game, turns) => Array.from({ length: turns }, () => game.next().turn());

  test('a turn given out of order costs nobody theirs, and is not had twice', () => {
    const game = six().take({ do: 'give-turn', who: 1 });
    expect(rest(game, 6)).toEqual(['Pirate 2', 'Sara', 'Pirate 3', 'Pirate 1', 'Mick', 'Pirate 2']);
  });

  test('an initiative overruled in the middle of a round leaves everyone one turn in it', () => {
    const game = six().set(5, { initiative: 1 }).set(2, { initiative: 20 });
    expect(rest(game, 6)).toEqual(['Mick', 'Sara', 'Bobby', 'Pirate 3', 'Pirate 1', 'Mick']);
  });

  test('a latecomer whose place has gone by waits for the next round', () => {
    const game = six().next().next();
    game.take({ do: 'add', recruit: person('Cop', 7), side: 'players' }, 6);
    expect(rest(game, 4)).toEqual(['Pirate 3', 'Pirate 1', 'Mick', 'Cop']);
  });

  test('a latecomer slots in, and removing whoever has the turn passes it on', () => {
    const game = six().take({ do: 'add', recruit: person('Cop', 5), side: 'players' }, 5);
    expect(game.order().slice(0, 4)).toEqual(['Pirate 2', 'Sara', 'Cop', 'Bobby']);
    expect(game.take({ do: 'remove', who: 5 }).turn()).toBe('Sara');
  });
});

test('the book’s bar fight, from the first punch to the first aid', () => {
  const [SARA, JORDAN] = [1, 2];
  const game = table()
    .add(person('Sara', 6, { brawling: 7 }, { medicine: 7 }))
    .add(person('Jordan', 5, { brawling: 6, melee: 5 }), 'opponents')
    .begin(1, 6);

  game.take(attack(SARA, 'unarmed', { defence: { kind: 'parry', points: 4 } }), 3);
  expect(needed(game)).toBe('6 Brawling − 4 parry = 2');
  game.next().take(attack(JORDAN, 'unarmed'), 4);
  expect(needed(game)).toBe('7 Brawling − 4 for defending = 3');

  game.next().take(attack(SARA, 'club', { defence: { kind: 'dodge', points: 6 } }), 3);
  expect(needed(game)).toBe('5 Melee − 3 dodge = 2');
  game.next().next().next();
  game.take(attack(JORDAN, 'unarmed', { attacks: 2, defence: { kind: 'parry', points: 6 } }), 9, 1, 2, 4);
  expect(needed(game)).toBe('7 Brawling − 2 for 2 actions − 4 parry = 1');
  expect(statusOf(game.who(JORDAN)).ills).toEqual(['Flesh Wound −2', 'Owes −4 for defending']);

  game.next().next().take(attack(JORDAN, 'club'), 2, 4, 5);
  expect(game.told()).toContain('Hit to the head: 8 damage. Potentially Fatal: dies in 5 rounds.');
  const aid = { do: 'first-aid', patient: JORDAN };
  game.next().take(aid, 6);
  expect(needed(game)).toBe('7 Medicine − 2 below zero = 5');
  expect(game.next().refusal(aid)).toMatch(/tried again in 1 round/);
  game.next().take(aid, 5);
  expect(condition(game, JORDAN)).toBe('stabilised');
  expect(describeEnd(game.fight)).toBe('Only the players are left standing, after 7 rounds (35 seconds).');
});

describe('people', () => {
  test('one dodge stands against a second attacker and is paid for once', () => {
    const game = table().add(armed('Ines', 'knife')).add(armed('Pirate', 'slug-pistol'), 'opponents', 2).begin(1, 6, 5);
    game.take(attack(1, 'slug-pistol', { distance: 20, defence: { kind: 'dodge', points: 5 } }), 9).next();
    game.take(attack(1, 'slug-pistol', { distance: 20 }), 9);
    expect([needed(game), game.who(1).footing.debt]).toEqual(['7 Small Arms − 5 dodge = 2', 5]);
  });

  test('aim builds up on one target, and is no help against another', () => {
    const aimed = () =>
      gunfight().take({ do: 'aim', target: 2 }).next().next().take({ do: 'aim', target: 2 }).next().next();
    expect(needed(aimed().take(attack(2, 'slug-pistol', { distance: 20 }), 11))).toBe('7 Small Arms + 2 aim = 9');
    const other = aimed().take({ do: 'add', recruit: person('Cop', 3), side: 'opponents' }, 1);
    expect(needed(other.take(attack(3, 'slug-pistol', { distance: 20 }), 11))).toBe('7 Small Arms = 7');
  });

  test('a turn declared as two actions hinders the second as well, whoever it is aimed at', () => {
    const game = gunfight().take(attack(2, 'slug-pistol', { distance: 20, otherActions: 1 }), 11);
    expect(needed(game.take(attack(2, 'slug-pistol'), 11))).toBe('7 Small Arms − 2 for 2 actions = 5');
    expect(needed(game.next().take(attack(1, 'slug-pistol'), 11))).toBe('7 Small Arms = 7');
  });

  test('running hinders the whole turn, and those who shoot back until the next', () => {
    const game = gunfight().take(attack(2, 'slug-pistol', { distance: 20, running: true, otherActions: 1 }), 11);
    expect(needed(game.take({ do: 'roll', level: 7, actions: 2 }, 1))).toBe(
      '7 skill − 2 running − 2 for 2 actions = 3',
    );
    expect(needed(game.next().take(attack(1, 'slug-pistol'), 11))).toBe('7 Small Arms − 2 target running = 5');
    expect(needed(game.next().take(attack(2, 'slug-pistol'), 11))).toBe('7 Small Arms = 7');
  });

  test('a target stays prone and in cover until they run', () => {
    const shot = attack(2, 'slug-pistol');
    const game = gunfight().take(attack(2, 'slug-pistol', { distance: 20, cover: 50, prone: true }), 11);
    expect(statusOf(game.who(2)).notes).toEqual(['Prone', '50% in cover', 'Slug pistol 12/12']);
    expect(needed(game.next().next().take(shot, 11))).toBe('7 Small Arms − 1 target prone − 3 cover = 3');
    game.next().take(attack(1, 'slug-pistol', { running: true }), 11);
    expect(needed(game.next().take(shot, 11))).toBe('7 Small Arms − 2 target running = 5');
    expect(needed(game.next().next().set(2, { cover: 3 }).take(shot, 11))).toBe('7 Small Arms − 5 cover = 2');
  });

  test('a plasma gun may overheat on its second shot of a turn, though each is taken alone', () => {
    const shot = attack(2, 'plasma-pistol', { otherActions: 1 });
    const game = gunfight('plasma-pistol').take(shot, 12).take(shot, 12, 3).next().next();
    game.take(shot, 12).take(shot, 12, 1);
    expect(game.next().next().refusal(shot)).toMatch(/out of action for 1 turn/);
  });

  test('a bow looses one shot in a turn, however the turn is split', () => {
    const shot = attack(2, 'bow', { otherActions: 1 });
    const game = gunfight('bow').take(shot, 12);
    expect(game.refusal(shot)).toBe('A bow looses only 1 shot in a round.');
    expect(game.next().next().refusal(shot)).toBeUndefined();
  });

  test('a jam lasts its rounds', () => {
    const shot = attack(2, 'slug-pistol', { distance: 20 });
    const game = gunfight().take(shot, 12, 1).next().next();
    expect(game.refusal(shot)).toMatch(/out of action for 1 turn/);
    expect(game.next().next().refusal(shot)).toBeUndefined();
  });

  test('an empty laser takes two turns to reload', () => {
    const shot = attack(2, 'laser-pistol', { distance: 30 });
    const game = gunfight('laser-pistol').set(1, { 'shots:laser-pistol': 1 }).take(shot, 11).next().next();
    expect(game.refusal(shot)).toBe('The laser pistol has 0 shots in it.');
    game.take({ do: 'reload', weapon: 'laser-pistol' }).next().next();
    expect([game.turn(), game.told()]).toEqual(['Pirate', 'Ines is still busy, and loses the turn.']);
    expect(statusOf(game.next().who(1)).notes).toEqual(['Laser pistol 10/10']);
  });

  test('the death clock runs for Strength rounds after the one of the wound', () => {
    const game = gunfight().set(2, { damage: 10 });
    for (let round = 1; round <= 5; round++) expect(condition(game.next(), 2)).toBe('dying');
    expect(game.next().told()).toBe('Pirate dies.');
  });

  test('a grenade that scatters catches whoever is near where it lands, and a dive costs a turn', () => {
    const game = table().add(armed('Ines', 'grenade')).add(person('Pirate', 5), 'opponents', 3).begin(6, 4, 3, 2);
    const near = [
      { who: 3, direction: 'left', metres: 9, dives: true },
      { who: 4, direction: 'right', metres: 3, dives: false },
    ];
    game.take(attack(2, 'grenade', {}, { near }), 11, 4, 2, 6, 5, 4);
    expect(game.told()).toContain('Lands 4 m to the left');
    expect([1, 2, 3, 4].map((id) => game.who(id).fighter.health.damage)).toEqual([0, 10, 4, 0]);
    expect([game.who(1).grenades.grenade, game.next().turn()]).toEqual([2, 'Pirate 3']);
  });

  test('two grenades at someone who dives end as they do in the resolver', () => {
    const game = table().add(armed('Ines', 'grenade')).add(person('Pirate', 5), 'opponents').begin(6, 1);
    const situation = { attacks: 2, dives: true, modifier: 5 };
    const faces = [1, 5, 1, 1, 4, 1, 1];
    const alone = attackOn(game.who(1).fighter, weapon('grenade'), game.who(2).fighter, situation);
    game.take(attack(2, 'grenade', situation), ...faces);
    expect(game.who(2).fighter.health).toEqual(withFaces((dice) => resolveAttack(alone, dice), ...faces).health);
  });

  test('want of air does its damage as each round ends, until it is stopped', () => {
    const game = gunfight()
      .take({ do: 'harm', victims: [2], cause: { kind: 'suffocation' } })
      .next()
      .next();
    expect(game.who(2).fighter.health.damage).toBe(3);
    expect(game.set(2, { peril: 0 }).next().next().who(2).fighter.health.damage).toBe(3);
  });

  test('the encounter follows its own house rules', () => {
    const owed = (rules) => gunfight('knife', rules).set(1, { debt: 3 }).next().next().who(1).footing.debt;
    expect([owed({}), owed({ defenceCostsAttackOnly: true })]).toEqual([0, 3]);
  });

  test('wounds and spent shots go back to the character, the same however often', () => {
    const cop = READY_MADE.find(({ career }) => career === 'Cop');
    const game = table()
      .add(recruitOf({ ...cop, shotsFired: { 'slug-pistol': 2 } }, {}, 'cop'))
      .add(person('Thug', 1), 'opponents')
      .begin(6, 1);
    game.take(attack(2, 'slug-pistol', { distance: 100 }), 11).set(1, { damage: 3 });
    const [veteran] = veteransOf(game.fight);
    const after = afterFight(cop, veteran);
    expect(after).toEqual({ ...cop, health: { damage: 3, stun: 0 }, shotsFired: { 'slug-pistol': 3 } });
    expect(afterFight(after, veteran)).toEqual(after);
  });

  test.each([
    ['3 pirates', 3, 'Pirate'],
    [' two  crewmen', 2, 'Crewman'],
    ['４x mercenaries', 4, 'Mercenary'],
    ['2 bosses', 2, 'Boss'],
    ['Tomas', 1, 'Tomas'],
    ['Tenor', 1, 'Tenor'],
  ])('reads %j', (text, count, name) => expect(readGang(text).value).toEqual({ count, name }));

  test.each(['', '3', '0 pirates', '-2 pirates', '1,000 pirates', '2.5 pirates'])('refuses %j', (text) => {
    expect(readGang(text).ok).toBe(false);
  });

  test('the 201st combatant is refused', () => {
    const game = table().add(person('Pirate', 5), 'opponents', 200);
    expect(game.refusal({ do: 'add', recruit: person('Cop', 5), side: 'players' })).toBe(
      'An encounter holds 200 combatants at most, and this would make 201.',
    );
  });

  test('the log gives each step with its working and its dice', () => {
    const game = gunfight().take(attack(2, 'slug-pistol', { distance: 20 }), 4, 3, 1);
    expect(writeLog('Dock 9', timelineOf(game.encounter, act))).toBe(`Dock 9

Before the fight
Ines joins the players.
Pirate joins the opponents.

Round 1 (0:00)
Initiative: Ines on 11 and Pirate on 6. [Ines: 6; Pirate: 1]
Ines attacks Pirate: slug pistol at 20 m. (To hit: 7 Small Arms = 7) Hit to the torso: 4 damage. Flesh Wound. [To hit: 4; Location: 3; Damage: 1]

As things stand
Ines (players): 10 of 10 hit points. Slug pistol 11/12.
Pirate (opponents): 6 of 10 hit points. Flesh Wound −2. Slug pistol 12/12.`);
  });
});

describe('vehicles', () => {
  const [CAR, COP, BIKE, THIEF] = [1, 2, 3, 4];
  const chase = (fitted, rules = {}) =>
    table(rules)
      .add({ kind: 'vehicle', model: 'wheeler', kph: 30, fitted, driver: armed('Cop', 'knife') })
      .add({ kind: 'vehicle', model: 'motorbike', kph: 20, driver: armed('Thief', 'knife') }, 'opponents')
      .begin(6, 1);

  test('a heavy gun takes a bike below half, and the failed control roll crashes it with its rider', () => {
    const game = chase('heavy-slug-gun').take(attack(BIKE, 'heavy-slug-gun'), 5, 2, 3, 8, 1, 2);
    expect(game.who(BIKE).vehicle).toMatchObject({ damage: 6, kph: 0 });
    expect(game.who(THIEF).fighter.health.damage).toBe(3);
    expect(statusOf(game.who(CAR)).notes).toContain('Heavy slug gun 49/50');
    game.next().take({ do: 'roll' }, 1);
    expect(needed(game)).toBe('7 Drive − 2 Flesh Wound − 4 vehicle damage = 1');
  });

  test('a missile is used once, and a wreck that explodes asks who else was near', () => {
    const launch = attack(BIKE, 'missile', { distance: 30 });
    const game = chase('missile').take(launch, 2, 6, 6, 1, 1, 4, 6);
    expect([game.fight.explosions[0].radius, game.who(THIEF).fighter.health.damage]).toEqual([10, 12]);
    game.take({ do: 'harm', victims: [CAR], cause: { kind: 'explosion' }, wreck: BIKE }, 6);
    expect([game.fight.explosions, game.who(CAR).vehicle.damage]).toEqual([[], 0]);
    expect(game.refusal({ ...launch, target: THIEF })).toBe('The missile has 0 shots in it.');
    expect(game.refusal({ do: 'reload', weapon: 'missile' })).toMatch(/no such weapon/);
  });

  test.each([
    [{}, 'dying'],
    [{ bodyShieldsOccupants: true }, 'conscious'],
  ])('head-on, both vehicles and their riders take the one roll (%j)', (rules, cop) => {
    const game = chase(undefined, rules).take(
      { do: 'crash', who: CAR, into: BIKE, approach: 'head-on' },
      2,
      2,
      2,
      3,
      3,
    );
    expect([CAR, BIKE].map((id) => game.who(id).vehicle.damage)).toEqual([1, 5]);
    expect([condition(game, COP), condition(game, THIEF)]).toEqual([cop, 'dying']);
  });

  test('when both vehicles explode, each blast is settled in its turn', () => {
    const radii = ({ fight }) => fight.explosions.map(({ radius }) => radius);
    const game = chase()
      .set(CAR, { left: 1 })
      .take({ do: 'add', recruit: person('Walker', 3), side: 'players' }, 1);
    game.take({ do: 'crash', who: CAR, into: BIKE, approach: 'head-on' }, 6, 6, 6, 6, 6, 4, 1, 4, 1);
    expect(radii(game)).toEqual([20, 10]);
    expect(radii(game.take({ do: 'harm', victims: [5], cause: { kind: 'explosion' }, wreck: BIKE }, 6))).toEqual([20]);
  });

  test('a moving vehicle says when its driver has fallen', () => {
    const seat = (game) => describeSeat(game.fight, game.who(BIKE));
    expect([seat(chase()), seat(chase().set(THIEF, { damage: 10 }))]).toEqual([undefined, 'Nobody at the controls']);
  });

  test('each of a fighter’s two plasma guns fires once before either can overheat', () => {
    const fighter = VEHICLES.find(({ weapons }) => weapons?.some(({ weapon }) => weapon === 'heavy-plasma-gun'));
    const game = table().add({ kind: 'vehicle', model: fighter.id, kph: 0, driver: armed('Ace', 'knife') });
    game.add(person('Mark', 3), 'opponents').begin(6, 1).set(1, { 'shots:1': 5 });
    const shot = attack(3, 'heavy-plasma-gun', { otherActions: 2 });
    game.take(shot, 12).take(shot, 12).take(shot, 12, 3);
    expect(
      game
        .who(1)
        .guns.slice(0, 2)
        .map(({ footing }) => footing.weapons['heavy-plasma-gun'].inTurn),
    ).toEqual([2, 1]);
  });

  test('a damaged vehicle is slower, and hinders its driver’s shots', () => {
    const game = chase('heavy-laser').set(CAR, { left: 19 }).take({ do: 'speed', who: CAR, kph: 120 });
    expect(game.who(CAR).vehicle.kph).toBe(90);
    expect(needed(game.take(attack(BIKE, 'heavy-laser', { distance: 100 }), 11))).toBe(
      '7 Heavy Weapons − 2 vehicle damage = 5',
    );
  });
});

describe('the book’s two ships', () => {
  const [MOZART, BLACKWING] = [1, 2];
  const ship = (name, armour, weapons) => ({
    kind: 'ship',
    design: {
      ...bareHull(150),
      name,
      armour: { ...byFacing(() => 1), ...armour },
      weapons: weapons.map(([weapon, facing]) => ({ weapon, facing, count: 2 })),
    },
    crew: [averageHand('Helmsman', 6), averageHand('Gunner', 8)],
  });
  const lie = (distance, otherFacing = 'port') => ({
    do: 'position',
    who: MOZART,
    other: BLACKWING,
    distance,
    facing: 'fore',
    otherFacing,
  });
  const fire = (weapon, target = BLACKWING, actions = 1) => ({ do: 'fire', target, weapon, gunner: 1, actions });
  const duel = (distance) =>
    table()
      .add(
        ship(
          'Mozart',
          { fore: 9 },
          ['heavy-laser', 'guided-missile', 'armour-piercing-missile'].map((id) => [id, 'fore']),
        ),
      )
      .add(
        ship('Blackwing', { port: 7 }, [
          ['light-laser', 'port'],
          ['heavy-laser', 'fore'],
        ]),
        'opponents',
      )
      .begin(6, 1)
      .take(lie(distance));

  test('the Mozart’s fore guns and armour meet the Blackwing’s port ones', () => {
    const game = duel(3000).take(fire('heavy-laser'), 5, 2).next();
    expect(game.refusal(fire('heavy-laser', MOZART))).toMatch(/No heavy laser that can still fire bears/);
    game.take(fire('light-laser', MOZART), 5, 7, 5);
    expect([MOZART, BLACKWING].map((id) => 22 - game.who(id).vessel.hull)).toEqual([2, 5]);
  });

  test('the Blackwing dodges a laser at Long range', () => {
    const game = duel(9000).take(fire('heavy-laser'), 5, 6);
    expect(game.told()).toContain('Dodge roll succeeds: rolled 6, needing 6 or less. Blackwing is untouched.');
  });

  test('a gunner fires only as many weapons as declared, each at the penalty', () => {
    const game = duel(5000)
      .take(fire('heavy-laser', BLACKWING, 2), 12)
      .take(fire('heavy-laser'), 12);
    expect(needed(game)).toBe('8 Fire − 2 for 2 actions = 6');
    expect(game.refusal(fire('guided-missile'))).toMatch(/No gunner is free/);
  });

  test('a ship’s turn is spent only when no gunner is left to fire', () => {
    const game = duel(5000).take(fire('heavy-laser', BLACKWING, 2), 12);
    expect(isSpent(game.fight)).toBe(false);
    expect(isSpent(game.take(fire('guided-missile'), 12).fight)).toBe(true);
  });

  test('a shipmate gives the crew first aid, out of turn and with nobody left at a post', () => {
    const aid = { do: 'crew-aid', who: BLACKWING, patient: 1, level: 7 };
    const game = duel(5000).set(BLACKWING, { 'crew:0:damage': 12, 'crew:1:damage': 12 }).take(aid, 6);
    expect(needed(game)).toBe('7 Medicine − 2 below zero = 5');
    expect(game.refusal(aid)).toMatch(/tried again in 2 rounds/);
    expect(game.refusal({ ...aid, medic: 0 })).toMatch(/can do no more/);
    game.next().next().take(aid, 5);
    expect(game.who(BLACKWING).vessel.crew.map(({ health }) => health.diesIn)).toEqual([3, undefined]);
  });

  test('a gunner who gives first aid rolls with their own wound, and uses an action', () => {
    const aid = { do: 'crew-aid', who: MOZART, patient: 0, medic: 1, level: 7 };
    const game = duel(5000).set(MOZART, { 'crew:0:damage': 10, 'crew:1:damage': 1 });
    expect(game.refusal({ ...aid, level: 0 })).toMatch(/no Medicine skill/);
    expect(game.refusal({ ...aid, patient: 1 })).toMatch(/can do nothing/);
    expect(needed(game.take(aid, 1))).toBe('7 Medicine − 2 Flesh Wound = 5');
    expect(game.refusal(fire('heavy-laser'))).toMatch(/No gunner is free/);
  });

  test('wounds, dizziness and lost gravity all hinder the roll when life support fails', () => {
    const game = duel(3000).take(lie(3000, 'aft'));
    game.set(BLACKWING, { gravity: 1, 'crew:0:damage': 1, 'crew:1:dizzy': 2 }).take(fire('heavy-laser'), 1, 1, 5, 7, 6);
    expect(game.told()).toContain('Helmsman rolled 7, needing 6 or less, and is dizzy');
    expect(game.told()).toContain('Gunner rolled 6, needing 6 or less, and keeps a clear head');
  });

  test('a ship that comes to the fight under half hull is hindered from the start, until she is repaired', () => {
    const game = table()
      .add(ship('Mozart', {}, []))
      .set(MOZART, { hull: 10 })
      .begin(6);
    expect(needed(game.take({ do: 'roll' }, 1))).toBe('6 Helmsman − 1 under half hull = 5');
    expect(needed(game.set(MOZART, { hull: 11 }).take({ do: 'roll' }, 1))).toBe('6 Helmsman = 6');
    expect(needed(game.set(MOZART, { hull: 10 }).take({ do: 'roll' }, 1))).toBe('6 Helmsman = 6');
  });

  describe('with the helmsman down', () => {
    const relieve = { do: 'relieve', gunner: 1, level: 4 };
    const adrift = () => duel(3000).set(MOZART, { 'crew:0:damage': 10 });
    const reply = fire('light-laser', MOZART);

    test('nobody dodges until a gunner with the skill takes the helm', () => {
      expect(statusOf(adrift().who(MOZART)).ills).toContain('Nobody at the helm');
      expect(adrift().next().take(reply, 1, 1).told()).not.toContain('Dodge');
      const game = adrift().take(relieve);
      expect(statusOf(game.who(MOZART)).ills).toContain('Gunner at the helm');
      expect(game.next().take(reply, 1, 4).told()).toContain('Dodge roll succeeds: rolled 4, needing 4 or less.');
    });

    test('it takes the skill, an empty helm and a whole round', () => {
      expect(adrift().refusal({ ...relieve, level: 0 })).toBe('Gunner has no Starship Helmsman skill.');
      expect(duel(3000).refusal(relieve)).toBe('Helmsman has the helm.');
      const fired = adrift().take(fire('heavy-laser', BLACKWING, 2), 12);
      expect(fired.refusal(relieve)).toBe('Gunner cannot change posts this round.');
    });

    test('the gunner fires again only after leaving the helm', () => {
      const game = adrift().take(relieve).next().next();
      expect(game.refusal(fire('heavy-laser'))).toMatch(/No gunner is free/);
      expect(game.take(relieve).refusal(fire('heavy-laser'))).toMatch(/No gunner is free/);
      expect(needed(game.next().next().take(fire('heavy-laser'), 12))).toBe('8 Fire + 1 Short range = 9');
    });

    test('a helmsman who recovers has the helm back, and must be relieved afresh', () => {
      const game = adrift().take(relieve).set(MOZART, { 'crew:0:damage': 0 }).next().next();
      expect(needed(game.take({ do: 'roll' }, 1))).toBe('6 Helmsman = 6');
      expect(game.set(MOZART, { 'crew:0:damage': 10 }).refusal({ do: 'roll' })).toMatch(/Nobody is fit to steer/);
    });
  });

  test('the log says whose crew has died, since both ships have a gunner', () => {
    const game = duel(3000).set(BLACKWING, { 'crew:1:damage': 10 });
    for (let turns = 0; turns < 12; turns++) game.next();
    expect(game.told()).toBe('Gunner, aboard Blackwing, dies.');
  });

  test('removing a ship says that her missiles go too', () => {
    const game = duel(12_000).take(fire('guided-missile'), 1).take({ do: 'remove', who: MOZART });
    expect(game.fight.missiles).toEqual([]);
    expect(game.told()).toBe('Mozart is taken out of the encounter, with every missile in flight to or from her.');
  });

  test('a guided missile flies a range level each round, and meets countermeasures', () => {
    const game = duel(12_000).take(fire('guided-missile'), 1).next().next().next();
    expect(game.fight.missiles.map(({ shot }) => shot.roundsLeft)).toEqual([1]);
    expect(game.next(6).told()).toContain('Countermeasures roll succeeds: rolled 6, needing 6 or less.');
    expect(game.fight.missiles).toEqual([]);
  });

  test('an armour-piercing missile strikes the facing that is shown when it arrives', () => {
    const launched = () => duel(3000).take(fire('armour-piercing-missile'), 1);
    expect(22 - launched().next().next(12, 1).who(BLACKWING).vessel.hull).toBe(3);
    expect(22 - launched().take(lie(3000, 'aft')).next().next(12, 1).who(BLACKWING).vessel.hull).toBe(6);
  });

  test('critical effects stack and last', () => {
    const game = duel(3000)
      .take(fire('heavy-laser', BLACKWING, 2), 1, 6, 2)
      .take(fire('heavy-laser'), 1, 6, 2);
    game.next().next().next().take(fire('light-laser', MOZART), 12);
    expect(needed(game)).toBe('8 Fire − 1 under half hull − 4 damaged sensors = 3');
  });

  test('a ship with no hull explodes with all aboard, or breaks up when her time runs out', () => {
    const lost = (...faces) =>
      duel(3000)
        .set(BLACKWING, { hull: 1 })
        .take(fire('heavy-laser'), 1, 1, ...faces);
    expect(lost(2).who(BLACKWING).vessel.crew.map(conditionOf)).toEqual(['dead', 'dead']);
    const game = lost(1, 1, 1).next().next();
    expect(game.who(BLACKWING).vessel.fate).toEqual({ kind: 'breaking-up', roundsLeft: 0 });
    expect(game.next().told()).toBe('Blackwing. Broken up.');
  });
});
