import type { Book } from '../../search/book.ts';

/**
 * What a player might call each part of Lazarus, or the trouble that sends them to it, in words that it does not use.
 * A line is a page, or an anchor on the last page with its cues. They are model-written, and are never shown.
 */
const LINES = `
/library/
keeping-your-work-safe: save game, backup characters, lost my character, restore, import, export, undelete, undo delete, login
sharing: send character to friend or game master, share character, link
/reference/equipment/
money: currency, coins
tools: toolbox, toolkit, tool bonus
communications: call for help, radio range
food-and-lodging: place to stay, living expenses, drinks
fares: public transport, travel prices, bus
standard-room: hotel, hotel room, bed for the night, sleep, hostel, rent room
opulent-room: luxury hotel, suite
cold-weather-clothes: winter coat, parka, warm clothing, freezing
radiation-clothes: hazmat suit, radiation protection
wet-suit: diving gear, underwater
space-suit: pressure suit, spacewalk
gas-mask: toxic air, tear gas
meal: dinner, lunch, eating out
fare-liner: ticket to another planet, book passage, passenger
fare-air: plane ticket
infra-red-binoculars: night vision goggles, see in the dark
/reference/rulings/
house-rules: optional rules, variant rules, homebrew, errata
/rules/actions/
the-round: turn length, seconds in a turn, actions per turn, free action, draw weapon, hold action, delay turn
multiple-actions: two things at once, extra action, several actions in one turn, multitask, second action, number of attacks, attacks per round, multiple attacks, action economy
what-can-be-combined: combine actions, simultaneous actions
/rules/character-concept/
making-a-character: character creation, new character, create character, roll up character, build character
start-with-the-person: backstory, background, motivation, roleplay, alignment, flaws
careers: character classes, archetypes, roles, what can I play, career bonus, multiclass, change career, race or species
ready-made-characters: sample characters, example characters, random character, quick NPC, enemy stats
/rules/character-sheet/
what-goes-on-the-sheet: blank sheet, record sheet
playing-from-the-screen: print character, PDF, track damage, track ammo
/rules/close-combat/
striking-a-blow: melee attack, punch someone, stab someone, swing sword, bar fight, sword fight, knife fight, grapple, tackle
parrying: block punch, block sword, defend in melee, defence, fend off, parry bare handed, parry unarmed, counterattack
dodging: dodge punch, dodge in melee, sidestep
the-price-of-a-defence: dodge penalty, parry penalty, cost of dodging, attack after dodging or parrying
several-blows: punch twice, two punches, multiple melee attacks, flurry, combo, outnumbered, multiple attackers, ganging up, two weapon fighting, off hand
/rules/combat-round/
before-you-draw: how deadly is combat, lethality
rounds-and-turns: what can I do on my turn, combat turn, surrender, end of fight
initiative: who goes first, shoots first, attacks first, order of combat, quick draw, surprise round, reroll initiative, initiative tie
movement: move and shoot, move and attack, running speed, walking speed, run distance, move per turn, run away, flee, charge, dash, retreat, run and gun, character speed, on foot
an-attack-step-by-step: how attacks work, combat sequence, combat summary, attack steps, resolve attack, how to fight
/rules/dice/
the-two-dice: which dice, dice needed, d20, roll high or low
reading-dice-notation: natural roll, unmodified roll
rounding: round up or down, fractions, halves, decimals
/rules/grenades/
throwing-a-grenade: grenade range, grenade distance, fuse, throw grenade back, cook grenade
the-blast: grenade radius, area of effect, AoE, splash damage, friendly fire, shrapnel, caught in explosion
scatter: grenade miss, missed throw, deviation, bounce, where grenade lands
diving-for-cover: jump away from grenade, dodge grenade, avoid explosion, escape blast, hit the deck
three-kinds-of-grenade: grenade types
smoke: smoke screen, smoke bomb
/rules/hazards/
other-ways-to-be-hurt: environmental damage, acid, electrocution, traps, starvation
burning: catch fire, set on fire, fire damage, burning building, heat, flamethrower, molotov, house fire, room on fire, clothes on fire
collisions: hit by car, run someone over, pedestrian, impact damage
falling: fall damage, fall off roof or cliff, jump off building, pushed off ledge, height, out of window, jump out of plane, down stairs or shaft
suffocation: hold breath, out the airlock, spaced, decompression, space without suit, underwater, suit puncture, run out of air, survive in space, survive vacuum, smoke inhalation, choke someone
/rules/healing/
first-aid: stop bleeding, save dying friend, patch up, teammate down, wake someone up, CPR, resuscitate, stabilise, treat wounds, heal unconscious, heal someone, heal myself, field medic, healing roll
in-hospital: hospital stay, recovery time, heal serious wound, medical treatment, hospital bill
recovering-from-stun: stun wears off, stun duration, heal stun
natural-healing: rest, get hit points back, regain hit points, recover hit points, sleep it off, heal without doctor, untreated wound, heal over time, recover from flesh wound, wound gets worse, infection
/rules/hit-points/
working-out-hit-points: calculate hit points, starting hit points, maximum hit points, hit points formula, how many hit points
what-the-numbers-mean: three hit point numbers, slashes
/rules/kitting-out/
starting-money: starting cash, starting credits, starting gear, starting equipment, wealth, budget
what-to-take: what to buy, recommended gear, loadout, encumbrance, carry weight
/rules/opposed-rolls/
making-an-opposed-roll: arm wrestling, contested check, roll against another player, skill versus skill, race, resist, opposed tie, compete, player versus player
/rules/ranged-combat/
making-a-ranged-attack: shoot someone, how to shoot, fire gun, roll to hit, gun attack, shootout
range: point blank, range penalties, range bands, range modifiers, far away target, out of range, distance penalty, gun range, how far gun shoots
situation-modifiers: hide behind wall, take cover, behind crate, concealment, shooting modifiers, moving target, shoot in the dark, shoot while running, behind door or table or corner, fire blind, small target, shoot from vehicle
dodging: dodge bullets, block bullets, dodge gunfire, avoid being shot, defend against shooting
several-shots: shoot twice, several shots in one round, shots per turn, two guns at once, dual wield, rapid fire, double tap, automatic fire, spray, shoot multiple targets
aiming: take aim, steady shot, line up shot, accuracy
scopes: sniping, telescopic sight
called-shots: shoot in the leg or arm, aim for the head, target body part, disarm, kneecap, shoot gun out of hand, shoot leg, shoot arm, shoot head
hit-location: where did I hit, body part, where shot lands, headshot damage, limb damage, head damage
target-prone: lie flat, on the ground, knocked down, crawl
sitting-duck: helpless target, unaware target, sneak attack, backstab, sleeping target, tied up, from behind, stab in the back
/rules/skill-list/
using-the-list: all skills, available skills
jumping: jump distance, jump gap, long jump, vault, acrobatics
drive: drive car, driving licence, sail boat
fire: marksmanship, gun skill, shooting skill, gunnery
hide: camouflage, conceal myself
pilot: fly plane, fly helicopter, fly shuttle
ride: horseback, mount
starship-helmsman: fly spaceship, pilot ship
stealth: sneak past guards, move silently, infiltrate, tail someone, pickpocket, steal
computer-operation: hack terminal, hacker, coding, password, software
demolition: plant explosives, blow up door, defuse bomb, dynamite, C4, breach, sabotage
electronics: lockpicking, pick lock, locked door, bypass security, disable alarm, hotwire car, break in, crack safe
technician: fix car, fix truck, repair vehicle, engineering
navigation: getting lost, read map, astrogation, survival, tracking
science: knowledge, research, analyse, lore
streetwise: black market, contacts, gather information, rumours, fence
charisma: seduce, flirt, persuade, convince, first impression, reaction roll, make friends
bargain: discount, sell loot, better price, bribe
bureaucracy: paperwork, red tape, officials, politics, etiquette
con: fast talk, trick guard, disguise, scam, impersonate, forgery, fool someone, lying, talk way past guard, tell lie
gambling: poker, cards, bet, casino
leadership: intimidate, give orders, inspire, rally, morale, threaten, interrogate
brawling: martial arts, boxing, karate
climb: scale wall, climb cliff, athletics, climb rope, ladder
stamina: drunk, alcohol, fatigue, exhaustion, tired, torture
custom-skills: make up own skill, invent skill, new skill, skill not on list
intelligence-skills: literacy, can read, languages, education
swim: swimming speed
/rules/skill-rolls/
making-a-roll: skill check, core mechanic, basic rule, roll under, how to succeed, pass test, add stat to roll, retry failed roll
when-to-roll: do I have to roll, routine task
difficulty: difficulty levels, task modifiers, set difficulty, advantage, disadvantage, help another player, assist, teamwork
sure-things-and-lost-causes: nat 1, natural 1, roll a 1, auto success, always fail, skill above 12, critical success, critical failure, roll a 12
rolling-a-stat: attribute check, strength check, perception check, notice, spot, search room, saving throw, kick down door, break door, lift, willpower, remember, spot ambush, awareness, listen, investigate
chance-table: odds of success, probability, percentage
/rules/skills/
skill-points: how many skills, points for skills
starting-skills: free skills, default skills, basic skills
buying-skills: raise skill, increase skill, skill cost, maximum skill level, learn skill, pick skills, skill limit
untrained-skills: try without the skill, missing skill, never learnt, defaulting
after-creation: level up, gain experience, character advancement, progression, improve stats later, training, rewards
/rules/starship-combat/
a-round-in-space: space battle, ship to ship combat, dogfight, ship initiative, ship fight, escape space combat, ship chase
detection: sensor range, spot ship, scan ship, cloaking, transponder
facing-the-enemy: firing arc, broadside, turret, which side is hit, ship flank
firing: shoot ship guns, ship attack roll, shoot at ship
dodging: evasive, evasive action, ship dodge
missiles-in-flight: missile speed, dodge missile, incoming missile, missile travel time
countermeasures: shoot down missile, stop missile, point defence, jam missile, lock on
damage-and-armour: ship takes damage, ship gets hit, ship shields
a-battered-ship: damaged ship penalty, half hull, crippled ship
losing-a-ship: ship destroyed, ship explodes, 0 hull, ship 0 hit points, abandon ship
repairs: fix ship, repair ship, repair hull, damage control, dry dock, fix engine, ship repair cost, ship repair time
/rules/starship-design/
designing-a-ship: build ship, make ship, create ship, custom ship, ship construction
step-1-length: ship size, biggest ship, smallest ship, civilian ship limit, ship cost per metre
step-3-armour: buy ship armour, plating
step-5-crew: crew size, people to run ship, minimum crew, fly ship alone
step-6-cargo-space: ship carry, cargo capacity, storage, tonnage, passengers on ship, cabins
step-7-weapons: add guns to ship, mount weapons, install weapons, arm ship, hardpoints, upgrade ship, number of ship weapons, weapon slots
step-2-speed: ship acceleration
/rules/starship-weapons/
the-weapons: ship guns
antimatter-warhead: most powerful weapon, superweapon, doomsday
choosing-weapons: best ship weapon
/rules/starships/
a-ships-statistics: ship stats
the-six-facings: ship sides, left and right
speed-and-the-ion-drive: ship speed, ship top speed, fuel, refuel, propulsion, ship engine
landing-and-docking: land ship on planet, take off, enter atmosphere, dock
six-stock-ships: example ships, sample ships, premade ships, ready-made ships, ship types, starter ship
systems-aboard: ship maintenance, crew skills, crew roles, ship computer
stock-raider: pirate ship, enemy ship
stock-freighter: cargo ship
stock-trader: merchant ship
stock-gunboat: patrol ship, police ship
/rules/stats/
the-four-stats: attributes, ability scores
sharing-out-the-points: points for stats, assign stats, highest stat, lowest stat, stat limit, roll stats
/rules/vehicles/
common-vehicles: vehicle list, buy vehicle, vehicle prices, flying car, fastest vehicle
vehicle-damage: shoot at vehicle, shoot car, damaged car, shoot tyres, vehicle combat
control-rolls: lose control of car, skid, spin out, swerve
wrecks: car explodes, car blows up, vehicle destroyed, vehicle 0 hit points, totalled
crashes: car crash, car accident, ram vehicle, passengers hurt, plane crash, car hits wall, drive into
heavy-weapons: machine gun, mounted gun, vehicle guns, tank, minigun, artillery
missiles: rocket launcher, bazooka
chases: car chase, pursuit, getaway, outrun
/rules/weapons/
damage: roll damage, calculate damage, damage bonus, strength bonus
the-weapon-table: weapon stats, weapon list, all weapons, weapon prices, magazine size, bullets in gun, ammo capacity, cheapest weapon
licences: gun permit, gun laws, illegal weapon, legal to carry
reloading: gun empty, out of ammo, change magazine, out of bullets, recharge, ammo cost, buy ammo
worn-armour: bulletproof vest, kevlar, chest armour, damage reduction, protection, wear armour, soak
clubs: improvised weapon, hit with chair, hammer, pipe, crowbar, blunt weapon, bottle
knives-and-long-blades: katana, spear
thrown-weapons: throw knife, throw rock
jams-and-overheating: gun jammed, clear jam, unjam, weapon malfunction, gun breaks
comparing-weapons: best gun, best weapon, strongest weapon, most damage, laser versus plasma
/rules/wounds/
taking-damage: getting hurt, getting shot, wounds stack, lose hit points, I got shot, take a hit
wound-levels: wound penalties, injury penalties, wound thresholds, when do I die, instant death, killed outright
flesh-wounds: minor wound, light wound, scratch
badly-wounded: serious wound, half hit points, low hit points, heavy wound
potentially-fatal-wounds: 0 hit points, negative hit points, below 0, out of hit points, no hit points left, mortal wound, downed
staying-conscious: knocked out, black out, stay awake, unconscious duration, consciousness check, wake up
the-death-clock: bleeding out, rounds until death, death saves, time to live
stun-damage: take alive, capture, knock someone out, without killing, taser, pull punch, die from stun
/setting/colonies/
seven-steps-to-a-colony: colonise planet, found colony, terraforming, settle new world
research-facilities: science outpost, laboratory
industrial-settlements: mining colony, mines, factory
the-dangers-of-a-new-world: aliens, alien life, monsters, creatures, plague, wildlife, alien races, extraterrestrials
three-kinds-of-settlement: number of colonies, inhabited planets, list of worlds
/setting/iseca/
the-government-of-the-stars: who runs government, who is in charge, capital, empire, federation, headquarters
the-advisory-council: senate, parliament
the-armed-services: army, armed forces
the-powers-of-earth: countries, nations, factions
how-it-began: ISECA stands for, founding agencies
/setting/navy/
a-thin-line: space police, law enforcement
the-fleet: navy ships, warship types, carrier, starfighter
battles-and-boarding: board ship, boarding action, boarding party
ranks: rank order, chain of command, hierarchy, officers
/setting/outlaws/
jackers: space pirates, hijack, bandits, villains
the-rest-of-the-underworld: organised crime, mafia, mercs
smugglers: contraband, customs, illegal goods
/setting/owning-a-ship/
the-licence: pilot licence, ship registration, flight school
what-a-ship-costs: buy ship, ship price
/setting/space-travel/
how-fast: ship speed, travel between planets, sublight
the-shape-of-a-ship: what ships look like
life-aboard: gravity on ships, living on ship
planning-a-journey: travel time, trip to another star, star map
/setting/stations-and-signals/
stellarstations: space station, spaceport, starbase
lifepods: escape pod, eject, evacuate
signals: call another planet, send message, interstellar communication, message delay, internet, mail, FTL radio, FTL communication, talk between systems
keeping-a-secret: encryption, intercept message, eavesdrop
/setting/timeline/
the-time-of-lazarus: what happened to Earth, why called Lazarus, apocalypse, ice age
the-present-day: current year, what year is it, when is game set, rebels, rebellion, separatists, terrorists, civil war, politics today, present date
leaving-earth: technology level, early history, Mars
the-way-out: first wormhole, nearest star, first colony
/setting/wormholes/
making-the-hop: faster than light travel, interstellar travel, jump drive, get to another star, wormhole travel time
opening-a-hole: create wormhole, how wormholes are made, ship opens own wormhole
traffic: wormhole queue
collapse: wormhole closes, trapped in wormhole, anchor destroyed
the-anchors: keep wormhole open, who controls wormholes, gate, toll, checkpoint
/start/
what-is-a-role-playing-game: never played before, beginner, new player, RPG, what is this game
play-a-scene: solo adventure, tutorial, demo, sample adventure, learn to play, quick start, scenario
`;

/** Each answer's cues, by its address. */
export const CUES: ReadonlyMap<string, readonly string[]> = new Map(
  LINES.trim()
    .split(/\n(?=\/)/)
    .flatMap((block) => {
      const [page, ...lines] = block.split('\n');
      return lines.map((line) => {
        const [anchor, cues = ''] = line.split(': ');
        return [`${page}#${anchor}`, cues.split(', ')] as const;
      });
    }),
);

/** Stops the build if a heading or row has gone and left its cues behind. */
export function checkCues({ entries }: Book): void {
  const stray = [...CUES.keys()].filter((cued) => !entries.some(({ address }) => address === cued));
  if (stray.length > 0) throw new Error(`src/build/search/cues.ts has cues for no answer: ${stray.join(', ')}`);
}
