import type { Book } from '../../search/book.ts';

/**
 * What a player might call each part of Lazarus, or the trouble that sends them to it, in words that it does not use.
 * A line is a page, or an anchor on the last page with its cues. Any one of the words between slashes will do.
 * They are model-written, and are never shown.
 */
const LINES = `
/library/
keeping-your-work-safe: save game, backup characters, lost my character, restore, import, export, undelete, undo delete, login, back up characters/ships/library, where characters saved/stored, character/ship disappeared/vanished/gone/deleted, move/transfer/sync character to phone/laptop/computer/device/browser, need account, sign in, cloud, delete/remove/erase character/ship, site works offline, without internet/wifi/connection, autosave, privacy, data stored
sharing: send character to friend or game master, link, send/share/show ship/character/sheet, QR code, post to Discord/forum
your-active-character: switch/change active character
/reference/equipment/
money: currency, coins, what money/currency is used/called, pay for things, gold/dollars, price of unlisted item, exchange rate, bank
tools: toolbox, toolkit, tool bonus, tools help/bonus roll/repair, need tools, what tools are there
communications: call for help, radio range, talk/contact/call team/ship from ground/surface, stay in touch, comlink or comphone, jam/tap radio
food-and-lodging: place to stay, living expenses, drinks, food/lodging cost/price
fares: public transport, travel prices, bus, cost/price to travel, travel expenses, cheap/cheapest way to travel
standard-room: hotel, hotel room, bed for the night, sleep, hostel, rent room
opulent-room: luxury hotel, suite
cold-weather-clothes: winter coat, parka, warm clothing, freezing, snow/arctic/blizzard/frostbite, stay warm, cold/ice/frozen planet gear
radiation-clothes: hazmat suit, radiation protection, radioactive/fallout
wet-suit: diving gear, underwater, scuba/diving tank air lasts
space-suit: pressure suit, spacewalk, survive/work outside ship, vacuum suit
gas-mask: toxic air, tear gas, breathe/filter gas/fumes
meal: dinner, lunch, eating out, food/meal/drink/beer price
fare-liner: ticket to another planet, book passage, passenger, ticket/passage/fare to star/system/planet/world, travel without own ship, passenger ship/liner cost, space travel cost/price, cheap/cheapest travel between stars/planets, hitch ride/lift on ship
fare-air: plane ticket, flight/airline cost/ticket, fly between cities
infra-red-binoculars: night vision goggles, see in the dark
armour: armour price/cost, buy armour, armour list/types, leg/arm/limb armour, full set of armour, how much armour costs, best armour, wear helmet
suits: environment/protective suit, suit stops/protects bullets/damage, space suit counts as armour, wear two suits, suit types/list
medical-gear: medical supplies/equipment price
field-kit: adventuring/survival/camping gear
helmet: head armour/protection
comlink: radio range/distance/price, walkie talkie
comphone: cell/mobile phone, smartphone
orbital-uplink: call/contact/radio ship in orbit, satellite phone
flight-suit: g suit, pilot suit
welder: blowtorch, cutting torch, cut through metal/door/bulkhead
technical-kit: repair/mechanic kit, wrench/spanner
fine-tools: lockpicks, hacking/electronics tools
flashlight: light source, lantern
rations: trail/field food, supplies/provisions
fare-taxi: cab ride/fare, across town/city
fare-private-hire: charter/rent/hire ship, pay captain
binoculars: see far away, spot at distance
/reference/rulings/
house-rules: optional rules, variant rules, homebrew, errata, change/switch/toggle rules, alternative rules, turn on/off house rules, enable/disable house rules
how-to-read-a-ruling: are rulings official, differences from original, who wrote/made/designed/created game, author/designer
ruling-reloading: ammo/bullets/arrows/magazine cost/price, buy ammo, how many arrows, bow reload
/rules/actions/
the-round: seconds in a turn, actions per turn, free action, hold action, delay turn, round/turn length/seconds, how long is turn/round, talk/speak/shout in combat/turn, how long task/job/action takes, time scale, talk/shout free, how well succeeded, degree/margin/level of success, roll well/low better result, how many rounds in minute, open door action, draw/holster/switch weapon/gun, ready/wait/delay action, overwatch, interrupt, reaction, grab/drop item
multiple-actions: two things at once, extra action, several actions in one turn, multitask, second action, number of attacks, attacks per round, multiple attacks, action economy, do two/three/several/more things in turn/round, act twice, second/third/extra action penalty, two/three actions, bonus action, action limit, two things same time, penalty applies to first action/attack, declare actions first/advance, reload and fire/shoot same turn, throw two grenades
what-can-be-combined: combine actions, simultaneous actions, shoot and hack/repair/drive/work same time/round, kick and punch same turn/round
is-it-worth-it: extra actions/attacks worth penalty, better one shot or two
/rules/character-concept/
making-a-character: character creation, new character, create character, roll up character, build character, make/create/build/generate new/first character/PC, character creation steps/order/time, where start making character, points at character creation, how long making character takes
start-with-the-person: backstory, background, motivation, roleplay, alignment, flaws, character personality/history/ideas/traits, character name/age/appearance, how old character, age/gender/height, character quirks/goals/morals
careers: character classes, archetypes, roles, what can I play, career bonus, multiclass, change career, race or species, class/job/profession list/choice, career/class/job matters/gives/affects, play alien/robot/android/elf, playable races/species, which skills for career/build, play soldier/mercenary/smuggler/hacker/pilot/scientist, career not on list, make up own career, good party/team mix
ready-made-characters: sample characters, example characters, random character, quick NPC, pregenerated/premade character, guard/thug/NPC/enemy stats, stat block, bestiary, skip character creation, play right away
career-doctor: play/build medic/doctor/healer, skills for doctor/medic
career-cop: play/build police/detective
career-robber: play/build thief/rogue/burglar
career-trooper: play/build soldier
/rules/character-sheet/
what-goes-on-the-sheet: blank sheet, record sheet, write/record/fill on character sheet
playing-from-the-screen: print character, PDF, track damage, track ammo, print/download blank/character sheet, printable sheet, digital/online sheet, use real/physical/own dice
check-and-keep: character legal/valid/finished
/rules/close-combat/
striking-a-blow: melee attack, swing sword, bar fight, sword fight, knife fight, grapple, tackle, roll to hit with sword/knife/club/fist/blade, hit/attack/punch/stab/kick someone, skill for sword/knife/punch/melee, melee to hit, hand to hand combat, grab/wrestle/pin/restrain/shove/trip, melee reach, fight unarmed, where punch lands, hit someone with object, attack from behind, fight while holding gun, tie/handcuff someone up, charge attack, disarm in melee, run away from melee, attack of opportunity, knockback, knock down/over
parrying: block punch, block sword, defend in melee, defence, fend off, parry bare handed, parry unarmed, counterattack, block/parry/stop knife/sword/club/blade with bare/empty hands, block/parry attack/blow/hit/swing, parry points limit, defend myself, parry without weapon, say/declare/announce parry/block before/after roll, someone swings/attacks/lunges/comes at me, being attacked in melee, parry stops all damage, parry with gun/rifle/chair, parry needs roll, parry/block punch/fist with sword/weapon, parry skill, shield block
dodging: dodge in melee, sidestep, dodge/duck/avoid punch/sword/knife/blow/swing/melee, dodge points limit, dodge or parry difference, dodge roll, dodge without skill, most I can dodge, dodge with high/low agility
the-price-of-a-defence: dodge penalty, parry penalty, cost of dodging, attack after dodging or parrying, dodge/parry/defend costs/uses action/turn, downside/drawback/catch of dodging/parrying, still attack after dodge/parry/block, dodge/parry failed still pay, penalty next turn, dodge every turn/round, dodge penalty lasts, all out defence, defend costs anything
several-blows: punch twice, two punches, multiple melee attacks, flurry, combo, outnumbered, multiple attackers, ganging up, two weapon fighting, off hand, parry/block/dodge two/several/all attackers/enemies/attacks, attacked by two/three/several at once, surrounded/mobbed/swarmed, hit/stab/swing/strike twice, two knives/swords, dodge/parry twice/again, too many enemies/attackers/opponents, attack/fight/hit two/several people/enemies next to me, how many times parry/dodge
/rules/combat-round/
before-you-draw: how deadly is combat, lethality, combat/fights deadly/lethal/dangerous/brutal, realistic combat, avoid fight, balance encounter, stop/keep combat killing players/everyone/party, players keep dying, total party kill, make combat less deadly
rounds-and-turns: what can I do on my turn, combat turn, surrender, end of fight, fight/combat ends/over, actions/options on my turn, turn structure, give up fight, round or turn difference
initiative: shoots first, attacks first, order of combat, quick draw, surprise round, reroll initiative, initiative tie, who acts/goes/moves/strikes first, turn order, same/tied/equal initiative, initiative every/each round, start/begin fight/combat, ambush/surprise, join fight late, roll initiative, wounds affect initiative, enemies/NPCs initiative, go last/later, initiative stat/formula, join fight halfway/middle, latecomer arrives, reinforcements, initiative die, someone dies order changes, players/both go first
movement: move and shoot, move and attack, running speed, walking speed, run distance, move per turn, run away, flee, charge, dash, retreat, run and gun, character speed, on foot, how far move/walk/run in turn/round, moving/walking costs/counts action, running penalty, metres/feet/squares per round/turn, movement speed, how fast run/walk, grid/miniatures, close distance, fire/shoot/attack and run/move same turn, stand/get up, crawl/climb speed, run through/across room, chase on foot, move before/after shooting, difficult terrain
an-attack-step-by-step: how attacks work, combat sequence, combat summary, attack steps, resolve attack, how to fight, how combat/fighting works, attack order/procedure, combat basics/overview, after I hit, run combat/fight
/rules/dice/
the-two-dice: which dice, dice needed, d20, roll high or low, what/which die/dice roll/use/need, dice to buy/bring/play, d6 or d12, high or low good/better, how many dice, special dice, dice system, d10/d8/d100/percentile, when use/roll d6/d12
reading-dice-notation: natural roll, unmodified roll, what 1D6/2D6/1D12 means, dice code/shorthand, plus after die
rounding: round up or down, fractions, halves, decimals, round half/odd number, divide, half of odd
/rules/grenades/
throwing-a-grenade: grenade range, grenade distance, fuse, throw grenade back, cook grenade, how far throw grenade, grenade skill/roll/attack, grenade timer/delay, when grenade explodes, pull pin, hold grenade, grenade round corner, grenade through window/door, grenade launcher, drop grenade, dodge thrown grenade
the-blast: area of effect, AoE, splash damage, friendly fire, shrapnel, caught in explosion, grenade damage, grenade/blast/explosion size/area/radius, grenade hurts/hits allies/friends/myself/everyone, armour/helmet against grenade/explosion/blast, standing next to grenade/explosion, grenade hurts/hits thrower, hurt by own grenade, how big grenade explosion/blast, grenade in room/car/ship, wall/cover stops/blocks blast, how many people grenade hits, grenade kills, grenade hit location
scatter: grenade miss, missed throw, deviation, bounce, where grenade lands, miss/fail/botch grenade throw/roll, grenade off target, grenade direction
diving-for-cover: jump away from grenade, dodge grenade, avoid explosion, escape blast, hit the deck, get out of way of grenade/blast/explosion, grenade lands next/near me, grenade at my feet, survive/avoid/escape/duck grenade, half/reduce grenade/blast damage, grenade save, jump on grenade, lose turn diving
three-kinds-of-grenade: grenade types, grenade price/cost, different grenades, frag or stun/smoke grenade
smoke: smoke screen, smoke bomb, smoke grenade effect, shoot through smoke, how long smoke lasts, smoke cloud size, smoke gives cover
concussion: nonlethal/knockout grenade, flashbang
/rules/hazards/
other-ways-to-be-hurt: environmental damage, acid, electrocution, traps, starvation, accident/hazard/environment damage, armour against fall/fire, radiation/cold/electric/lava damage, crushed, hunger/thirst, walk/fall/step into lava/acid/trap, electric shock, freeze to death, explosion debris, roof collapses, sickness/illness
burning: catch fire, set on fire, fire damage, burning building, heat, flamethrower, molotov, house fire, room on fire, clothes on fire, burn damage, fire/flames per round, run/walk through fire/flames, put out fire, burned alive, standing in fire, fire/burning damage each/per turn/round, how much damage fire does, fire hurts, stop drop and roll, fire spreads, scalded, petrol/fuel fire
collisions: run someone over, pedestrian, impact damage, hit/struck by car/truck/train/vehicle, run/mow down/over person/guard, jump/thrown from moving car/vehicle/train, slam into wall, knocked down by vehicle, hit wall at speed, dragged
falling: fall damage, fall off roof or cliff, pushed off ledge, height, out of window, jump out of plane, down stairs or shaft, fall/jump/pushed/shoved/thrown/dropped off/from roof/cliff/balcony/ladder/bridge/tower/building/catwalk/window, fall/drop metres/feet/storeys/floors, fall into pit/hole/shaft, break/soften/reduce fall, survive fall, safe height, slip while climbing, jump/fall from helicopter/plane/aircraft, parachute, fall/land in/into water, fall hurts less, armour helps fall, roll when landing, maximum fall damage, low/high gravity fall, die from fall
suffocation: hold breath, out the airlock, spaced, decompression, space without suit, underwater, suit puncture, run out of air, survive in space, survive vacuum, smoke inhalation, choke someone, drown, how long without air/oxygen/breathing, stay/survive underwater, no air/oxygen, hull breach, sucked/blown into space, suit/helmet torn/leak/cracked/ripped, exposed to vacuum/space, strangle/smother, air runs out, toxic/thin/unbreathable atmosphere, buried alive, life support off, room/ship/car filling/flooding with water, sinking, hole/rip/tear in suit, suit damaged/shot/breached, helmet off in space, open airlock, window breaks in space, spacewalk accident, gas fills room, smoke chokes
/rules/healing/
first-aid: stop bleeding, patch up, teammate down, wake someone up, CPR, resuscitate, stabilise, treat wounds, heal unconscious, heal someone, heal myself, field medic, healing roll, save/help/stabilise dying/downed/bleeding friend/ally/teammate, first aid restores/heals hit points, medic heals/restores hit points, first aid/medicine fails retry, try first aid again, heal in/during combat/fight, bring round/back, revive unconscious, bandage wound, friend is dying, medic/doctor is hurt/wounded, first aid without kit/skill, how long first aid takes, which skill for first aid, after first aid works, first aid on myself, first aid on flesh/minor wound, first aid difficulty/penalty, who can do first aid, use medkit, healing potion/item/drug
in-hospital: hospital stay, recovery time, heal serious wound, medical treatment, hospital bill, how long heal/recover in hospital, hospital/treatment/doctor cost/price, days in hospital/bed, recover from fatal/serious/bad wound, healing rate/speed/time, heal faster, back to full health, stasis/frozen patient, downtime, freeze patient/someone/dying, cryo pod, surgery in hospital, permanent injury/scars, prosthetic, fully/completely heal, how long out of action, weeks to recover, intensive care time, need hospital
recovering-from-stun: stun wears off, stun duration, heal stun, stun damage comes back/recovers/lasts/fades, recover after knocked out
natural-healing: rest, get hit points back, regain hit points, recover hit points, sleep it off, heal without doctor, untreated wound, heal over time, recover from flesh wound, wound gets worse, infection, hit points/health come back/return/regenerate, heal on own/itself/naturally, long/short rest, heal overnight/resting/sleeping, wound not treated, no hospital/doctor nearby, wound worsens/festers, stranded/wilderness wounded, heal per day, ignore wound, stabilised far from hospital, ship sickbay/medbay heal, wound heals without treatment, get better by itself, bleeding over days, days without treatment
medical-gear: medkit bonus/helps/heals, first aid kit bonus/needed, medbay/sickbay bonus, medical equipment bonus, medkit gives/heals/restores hit points
/rules/hit-points/
working-out-hit-points: calculate hit points, starting hit points, maximum hit points, hit points formula, how many hit points, work out/calculate/determine/roll hit points, hit points/health start with, more/increase hit points, stat for hit points, average hit points, how much health, which stat gives hit points, hit points go up with level, NPC/enemy hit points, hit points for strength, low hit points normal
what-the-numbers-mean: three hit point numbers, slashes, first/second/third/middle/last/negative hit points number, three numbers on sheet, read hit points
/rules/kitting-out/
starting-money: starting cash, starting credits, starting gear, starting equipment, wealth, budget, money/credits/cash/gear/equipment/weapons start/begin with, new character money/credits/gear, start with gun/ship, income/wages/salary, how rich/poor characters, earn/make money, mission/job pay/reward, how much credits give players
what-to-take: what to buy, recommended gear, loadout, encumbrance, carry weight, how much can I carry, carrying capacity, inventory/weight limit, what gear/equipment should buy/bring, shopping list, essential kit, what should buy first
/rules/opposed-rolls/
making-an-opposed-roll: arm wrestling, contested check, roll against another player, skill versus skill, race, resist, opposed tie, compete, two characters/players/people compete/against each other, tug of war, drinking/staring contest, both want/grab/pull same thing, who wins contest/struggle/argument, contest tie/draw, roll off, roll against NPC, sneak versus guard noticing, outdo/outwit/outdrink/overpower, head to head, two people race/grab/reach for gun/object, both succeed/fail, player against/versus player, which die for opposed, hold door shut against, resist being persuaded/grabbed, break free from hold/grip
modifiers: wound penalty in contest/opposed roll, attack is opposed/contested roll, defender rolls
/rules/ranged-combat/
making-a-ranged-attack: shoot someone, how to shoot, fire gun, roll to hit, gun attack, shootout, roll to shoot/hit with gun/pistol/rifle/bow, shooting works, hit with gun, ranged to hit, shoot at someone, shoot in melee, shoot into fight/crowd, stray shot, missed shot, enemies/NPCs roll to hit
range: point blank, range penalties, range bands, range modifiers, far away target, out of range, distance penalty, shoot far/distant/close target, harder to hit far away, close range bonus, beyond/past maximum range, range increments/brackets, shoot from distance, range number means, shoot right next to, shoot up close, adjacent, chance to hit at long/extreme range, how close/far is short/medium/long range, work out range band, too far to hit
situation-modifiers: hide behind wall, take cover, behind crate, concealment, shooting modifiers, moving target, shoot in the dark, shoot while running, behind door or table or corner, fire blind, small target, shoot from vehicle, cover bonus/penalty/works, shoot/fire/hit someone behind cover/wall/crate/car/rock, partial/half/full/total cover, hit/shoot someone running/moving, shoot at night/dark/fog/rain, shoot while wounded/hurt/moving, to hit modifiers/penalties, peeking round corner, high ground, flanking, shoot while driving/riding/climbing, how much cover wall/car/table gives, shoot through wall/door/window, shoot from cover, weather/wind, modifiers stack
dodging: dodge bullets, block bullets, avoid being shot, defend against shooting, dodge/duck/avoid bullet/shot/gunfire/arrow/shooting, being shot at, someone shoots at me, harder to hit me, dodge points against shots, parry bullet, say/declare/announce dodge before/after roll, dodge shot needs roll, dodge while running/prone, dodge unseen/unaware attacker, dodge not see coming, dodge sniper, dive/duck from gunfire, dodge thrown knife, protect/defend myself from bullets/gunfire
several-shots: shoot twice, several shots in one round, shots per turn, two guns at once, dual wield, double tap, automatic fire, spray, shoot multiple targets, fire/shoot twice/again/multiple times, shoot two/several enemies/targets/people, two/three shots penalty, pistol in each hand, two pistols, akimbo, empty magazine/clip in one turn, burst, suppressing fire, how many shots per round/turn, dodge twice/again/every shot, two shoot same target, shoot faster, shoot/fire more than once
aiming: take aim, steady shot, line up shot, accuracy, aim bonus/limit/maximum, spend round/turn aiming, lose aim, aim interrupted, hit/move while aiming, careful shot, improve chance to hit, aim and move/dodge, aim several rounds, aim with scope, laser sight, bipod, more accurate shot
scopes: sniping, telescopic sight, scope bonus/helps/effect, sniper rifle, night scope
called-shots: shoot in the leg or arm, aim for the head, target body part, disarm, kneecap, shoot gun out of hand, shoot leg, shoot arm, shoot head, aim/shoot for/at head/leg/arm/hand/knee/eye/face, target specific part/spot, choose/pick where hit, headshot penalty, shoot to wound/disarm, hit/shoot/pick specific body part, shoot weak spot, shoot around armour, shoot hostage taker
hit-location: where did I hit, body part, headshot damage, limb damage, head damage, which body part hit, where bullet/shot/blow hits/lands, hit in head/leg/arm/chest extra damage, left or right arm/leg, random location, headshot kills instantly, lose limb/arm/leg, crippled limb, leg/arm shot less damage, roll location every hit
target-prone: lie flat, on the ground, knocked down, crawl, shoot someone lying down, drop/go prone
sitting-duck: helpless target, unaware target, sneak attack, backstab, sleeping target, from behind, stab in the back, shoot/attack unaware/asleep/unconscious/stationary/surprised target/guard, standing still, coup de grace, execute prisoner, bound/restrained target, kill someone/guard quietly/silently, stealth kill, assassinate, slit throat, surprise attack bonus, catch off guard, dodge not see coming, target not see me
size-table: shoot/hit small/big/large/tiny/huge target/creature/object/animal, size modifier/bonus/penalty
bad-visibility: shoot in dark/darkness/fog/night, low/poor light, pitch black, cannot see target
attacker-running: shoot while running/sprinting
target-running: shoot/hit fleeing/running/sprinting target/man
/rules/skill-list/
using-the-list: all skills, available skills, skill list, what skills are there/exist
jumping: jump distance, jump gap, long jump, vault, acrobatics, how far/high jump/leap, jump/leap across/over gap/chasm/pit/rooftops/fence
drive: drive car, driving licence, sail boat, skill to drive/ride car/truck/motorbike/boat/tank/hovercraft, driving skill/roll/check, need licence to drive, drive different vehicle
fire: marksmanship, gun skill, shooting skill, gunnery, skill for gun/pistol/rifle/shooting/bow/turret, firearms
hide: camouflage, conceal myself, hide from guards/patrol/pursuers, hide in shadows, stay hidden, hide or stealth difference, hide object/weapon/body, lie in wait, set ambush
pilot: fly plane, fly helicopter, fly shuttle, skill to fly plane/helicopter/jet/aircraft/shuttle, flying skill, interface skill means, land shuttle
ride: horseback, mount, ride horse/animal/beast, animal handling
starship-helmsman: fly spaceship, pilot ship, skill to fly/pilot/steer ship, ship piloting roll
stealth: sneak past guards, move silently, infiltrate, tail someone, pickpocket, steal, sneak/slip/creep past/by/up/around guard/sentry/camera, move quietly/unseen/unnoticed, follow/shadow someone, pick pocket, steal/move/enter without being seen/noticed/caught
computer-operation: hack terminal, hacker, coding, password, software, hack computer/system/network/camera/database/door/security, steal/download data/files, programming, virus, search database/records, crack password/encryption, shut down security, hack ship/robot/drone
demolition: defuse bomb, dynamite, C4, breach, sabotage, blow up/open bridge/wall/building/door/safe, set/plant/disarm bomb/charge/explosives
electronics: lockpicking, pick lock, locked door, bypass security, disable alarm, hotwire car, break in, crack safe, open/unlock door/lock/keypad, rewire, fix/repair radio/gadget/device, steal/start car without keys, disarm trap/alarm, turn off camera/alarm/power, pick handcuffs, escape cell/prison/jail, bug/wiretap
technician: fix car, fix truck, repair vehicle, engineering, skill to fix/repair ship/engine/car/vehicle, mechanic/engineer skill, car broke down, patch ship, build/modify/tinker/jury rig machine, fix/repair generator/machinery, sabotage engine
navigation: getting lost, read map, astrogation, survival, tracking, find way/route/direction, lost in wilderness/jungle/desert, navigator skill, read star charts/maps
science: knowledge, research, analyse, lore, identify/study/examine plant/sample/mineral/artefact/creature, scientist skill, knowledge check/roll, history/chemistry/biology check, make/craft/invent device/drug
streetwise: black market, contacts, gather information, rumours, fence, find dealer/informant/criminals, ask around town/bar, underworld connections, buy illegal goods, find information/someone/job/work in city/town, dig up dirt, gossip
charisma: seduce, flirt, persuade, convince, first impression, reaction roll, make friends, charm/persuade/convince guard/NPC/stranger, NPC likes/reacts/attitude, social skill/roll, persuasion, charisma stat or skill
bargain: discount, sell loot, better price, bribe, haggle/negotiate price/deal/pay, talk price down, cheaper, trade/sell goods, get better deal, ask for more pay/money, appraise
bureaucracy: paperwork, red tape, officials, politics, etiquette, negotiate with official/governor/hostage, diplomat, permits
con: fast talk, trick guard, disguise, scam, impersonate, forgery, fool someone, lying, talk way past guard, tell lie, lie/bluff to guard/police/NPC, pretend/pose, deceive/trick/cheat someone, detect lie, talk way out/in, fake/forge papers/documents/identity, sense motive, insight, tell if lying, distract guard
gambling: poker, cards, bet, casino, play/cheat cards/poker/dice, wager
leadership: intimidate, give orders, inspire, rally, morale, threaten, interrogate, command/lead troops/crew/men, scare/intimidate/threaten someone/prisoner, question/torture prisoner/captive/suspect, make him talk, calm/control crowd, give speech, captain skill
brawling: martial arts, boxing, karate, unarmed/fist fighting skill
climb: scale wall, climb cliff, athletics, climb rope, ladder, climb wall/fence/tree/building/mountain
stamina: drunk, alcohol, fatigue, exhaustion, tired, torture, hold drink/liquor, endure/resist pain, forced march, stay up all night, resist/survive heat/cold/drugs, hold out, long run, go without sleep
custom-skills: make up own skill, invent skill, new skill, skill not on list, create/add/homebrew own/new skill, skill is not listed, cooking/music/singing/art/dancing skill
intelligence-skills: literacy, can read, languages, education, character can read/write, speak language, translate, skills under/for/use intelligence
swim: swimming speed, swim across river/lake, swim without skill, everyone can swim, fall in water
throwing: how far can throw, throw distance, toss object/rope/item
melee: sword/knife/fencing skill, swordsmanship
medicine: doctor/medic/healing skill, perform surgery/operation, become surgeon, diagnose
strength-skills: skills under/for/use strength
agility-skills: skills under/for/use agility
personality-skills: skills under/for/use personality, social/talking skills
/rules/skill-rolls/
making-a-roll: skill check, basic rule, roll under, how to succeed, pass test, add stat to roll, retry failed roll, how skill/checks/rolls work, do/make skill check/test/roll, what number need to roll/succeed, roll equal/exactly skill/target, succeed or fail, roll over or under, basic/main/core mechanic/system, know if succeeded/passed, roll equal/exactly skill/target success, what happens when fail roll, try again after fail, add stat to skill, low roll good, work/figure out target number, what target number is
when-to-roll: do I have to roll, routine task, when call/ask for roll/check, roll for everything, skip roll, roll needed, make players roll, roll for normal/ordinary/everyday/trivial things, have to roll for easy/simple/ordinary task
difficulty: difficulty levels, task modifiers, set difficulty, advantage, disadvantage, help another player, assist, teamwork, decide/set/pick how hard task/check/roll is, make roll/check harder/easier, modifier applies/added to die or skill/target, easy/hard task modifier, situational/circumstance bonus, help/aid friend with roll/task, hardest/easiest difficulty, modifiers add together/stack, maximum modifier/penalty/bonus, what difficulty should use, take time, rushed, group check
sure-things-and-lost-causes: nat 1, natural 1, roll a 1, auto success, always fail, skill above 12, critical success, critical failure, roll a 12, 12 always fails, 1 always succeeds, rolled a 1/12, nat 12/20, fumble/botch, crit on skill/attack roll, target above 12, target below 0/1, skill drops to 0/negative, guaranteed success
rolling-a-stat: attribute check, strength check, perception check, notice, spot, search room, saving throw, kick down door, break door, lift, willpower, remember, spot ambush, awareness, listen, investigate, no skill fits/applies/covers, perception/awareness/notice/search skill, agility/intelligence/personality/ability/stat check/test/save, force/bash/smash/break open/down door, lift/push/drag heavy object, spot/notice/hear hidden/clue/trap, keep balance, resist fear, recall/memory, solve puzzle, no skill for, luck roll, search body/room/area for clues, hear/see something, reflex/will/fortitude save, sanity, bend bars, hold on, catch object, squeeze through
chance-table: odds of success, probability, percentage, chance/odds to succeed/pass roll, likely succeed with skill
/rules/skills/
skill-points: how many skills, points for skills, how many skill points, spend/use/move agility/intelligence/strength points on other/different skills/stat, where skill points come from, leftover/unspent/save skill points, skill level means, stats affect skills, how many skills pick/choose/get/have, need/get more skill points, run out of skill points, total skill points, skill level 5 means
starting-skills: free skills, default skills, basic skills, skills everyone gets/has/knows, skills start/begin with, automatic skills, raise starting/free skill
buying-skills: raise skill, increase skill, skill cost, learn skill, skill limit, cost/points to raise/buy/learn skill, highest/maximum skill level, how high skill can go, new skill starts at level, skill cap, make skill better/higher, skill higher than stat, work/figure out skill levels
untrained-skills: try without the skill, missing skill, never learnt, defaulting, roll/try/attempt skill not have/trained/bought, shoot/drive/fly/hack without skill/training, use stat instead of skill, unskilled penalty, never fired gun, nobody/no has skill, anyone can try, first aid untrained, use gun untrained, half agility, dont have skill
after-creation: level up, character advancement, progression, improve stats later, training, rewards, gain/earn/award/spend experience, improve/advance/grow/develop character, learn/gain/add new/more skills later, raise/increase stat/skill after creation/session/adventure, get better/stronger over time, between sessions/adventures, during campaign, veteran/experienced character, character levels, change/swap/respec stats/skills, train/practise/study skill, go above 7 later, stats go up, lift/ignore/exceed limits, skills improve with use, milestone, characters get better
specialties: brackets/parentheses after skill, one skill covers all guns/vehicles, specialise, different/other specialty, separate skill for each vehicle/weapon
prerequisites: skill requires/needs another first, skill requirements, need before surgery/interface
/rules/starship-combat/
a-round-in-space: space battle, ship to ship combat, dogfight, ship initiative, ship fight, escape space combat, ship chase, how space/ship combat/battle/fight works, who goes first in space/ship combat/battle, ship turn order, ship fires all weapons/guns per turn/round, ship attacks/actions per turn/round, two ships fight, flee/outrun enemy ship, what players/crew do in ship/space combat, ship movement in combat, ram ship, ship surrender, ship battle steps/sequence, distance between ships in combat, fleet battle, several ships
detection: sensor range, spot ship, scan ship, cloaking, transponder, how far see/detect/spot ship, scanner/radar range, what scan reveals/shows/tells, identify ship, hide/sneak ship from sensors, ship stealth, life signs, enemy/pirates see/detect/notice us coming, seen by other ship, ambush ship
facing-the-enemy: firing arc, broadside, turret, which side is hit, ship flank, fire/shoot backwards/behind/sideways, which ship guns/weapons can fire/bear, ship behind us, ship position/orientation, turn ship, get behind enemy ship, gun on left/right/front side, choose facing, attack from above/below
firing: shoot ship guns, ship attack roll, shoot at ship, roll to hit enemy ship, gunner skill/roll, fire/shoot ship weapons/laser/cannon, ship range modifiers, man guns, my shot hits ship, big/small ship easier to hit, ship size modifier
dodging: evasive, evasive action, ship dodge, ship/pilot/helmsman dodge/evade/avoid shot/fire/laser, dodge in space, ship dodge at close/short/long range
missiles-in-flight: missile speed, dodge missile, incoming missile, missile travel time, how long missile takes to arrive/reach/hit, outrun/evade missile, missile fired at us, missile hits immediately/instantly, missile delay
countermeasures: shoot down missile, stop missile, point defence, jam missile, lock on, stop/avoid/shake/defend/dodge guided missile, missile locked on us, launch flares/chaff/decoys, how many decoys, decoys run out, countermeasures against unguided/laser, buy countermeasures
damage-and-armour: ship takes damage, ship gets hit, ship shields, ship damage works/calculated, ship armour works/reduces/absorbs damage, our ship is hit, damage to hull, ship armour worn/wears down/away, armour degrades/depletes/ablative
a-battered-ship: damaged ship penalty, half hull, crippled ship, ship badly/heavily damaged, hull low/half penalty, ship half hit points
losing-a-ship: ship destroyed, ship explodes, 0 hull, ship 0 hit points, abandon ship, ship blows up, hull reaches/hits/drops 0, ship runs out of hull, crew survive/escape/die ship destroyed, time to evacuate, hull 0 crew dead, get off exploding/dying ship, ship breaks apart, wreck salvage
repairs: fix ship, repair ship, repair hull, damage control, dry dock, fix engine, ship repair cost, ship repair time, how long/cost fix/repair ship/engine/hull, patch/restore hull points, shipyard, repair after battle, ship heals, repair in space, spare parts
critical-hits: when ship takes/scores critical, ship critical table, ship system damage, target/disable ship systems/engines, critical threshold, shoot out/at ship engines/bridge/weapons, called shot on ship, disable/cripple ship
following-up-a-critical: same critical twice, criticals stack, crew hurt when ship hit
critical-engine: engine hit/damaged/shot, engine knocked out
critical-life-support: life support hit/fails/damaged
critical-bridge: bridge/cockpit hit
critical-sensors: sensors hit/down/damaged, sensors/scanners knocked out
critical-gravity: gravity fails/off/lost, zero gravity penalty, floating, fight in zero gravity, gravity goes out
critical-communications: ship radio hit/down/damaged, comms hit/down/damaged
critical-thrusters: thrusters hit/damaged
/rules/starship-design/
designing-a-ship: build ship, make ship, create ship, custom ship, ship construction, design/build/make/create own/new ship, ship building/creation steps, modify/refit/customise ship, ship total cost/price
step-1-length: ship size, biggest ship, smallest ship, civilian ship limit, ship cost per metre, how big/long/large/small ship can be, player/civilian/private ship size/length limit, maximum/minimum ship size/length, hull price/cost, bigger ship cost, ship bigger than 100/300, civilians own big ship
step-3-armour: buy ship armour, plating, how much armour ship can have, ship armour cost/price/limit/maximum, spread/distribute/allocate/place armour, work out/calculate ship armour, all armour on front/one side, move/shift/split armour between sides/facings/front/back, thicker/more armour at front/back, add/upgrade more ship armour
step-5-crew: crew size, people to run ship, minimum crew, fly ship alone, how many crew/people/men ship needs, crew needed/required, crew for big/small ship, fly ship solo, one person crew, not enough crew, undermanned/shorthanded, hire crew, crew wages, automation/autopilot
step-6-cargo-space: ship carry, cargo capacity, storage, tonnage, passengers on ship, cabins, how much cargo/freight ship hold/carry/haul/fit, cargo hold/bay size, how many tons/passengers, more cargo space, carry vehicle/car in ship, trade/cargo profit
step-7-weapons: add guns to ship, mount weapons, install weapons, arm ship, hardpoints, upgrade ship, number of ship weapons, weapon slots, how many guns/weapons ship can have/fit/mount/carry, ship weapons take cargo space, put/fit/install laser/gun/missile on ship, civilian ship armed, how many missiles get/buy/carry, reload/restock missiles, turret, ship weapon price/cost, weapons reduce cargo
step-2-speed: ship acceleration, work out/calculate ship speed/acceleration, bigger/smaller ships faster/slower, make ship faster, how fast ship accelerates
step-4-hull: ship hit points, work out/calculate hull points, how many hull points, how much damage ship can take
the-ship-sheet: print/blank ship sheet
/rules/starship-weapons/
the-weapons: ship guns, ship weapon list/stats/damage/prices, what weapons ships have
antimatter-warhead: most powerful weapon, superweapon, doomsday, destroy/blow planet/moon, planet killer, buy/own antimatter/nuke, banned weapon
choosing-weapons: best ship weapon, which ship weapon/gun best/buy, ship lasers or missiles better, best missile, which missile best/better, weapons for small ship/trader
ranges: how far ship weapons/guns shoot/reach, ship weapon range
light-laser: ship laser ammo/damage, ship lasers run out
armour-piercing-missile: missile ignores/penetrates armour, get through thick/heavy ship armour
missiles: missile types/kinds, reuse missile
/rules/starships/
a-ships-statistics: ship stats, ship numbers/stats mean, cargo includes/counts passengers/luggage
the-six-facings: ship sides, left and right, port or starboard, ship front/back/top/bottom
speed-and-the-ion-drive: ship speed, ship top speed, fuel, refuel, propulsion, ship engine, how fast ship go/fly, fastest ship, ship needs fuel, what powers ship, ship runs out of fuel, solar flare/wind
landing-and-docking: land ship on planet, take off, enter atmosphere, dock, big/large ship land, get down to planet/surface, fly ship in atmosphere/air, ship too big to land, reach orbit, dock at station, from orbit to ground/surface, what streamlined means, shuttles, make ship able to land, ship lands anywhere, crash land ship, dock with another ship
six-stock-ships: example ships, sample ships, premade ships, ready-made ships, ship types, starter ship, pregenerated/prebuilt ship, ship list, ship for party/players, enemy ships to fight, NPC ship, pick ship
systems-aboard: ship maintenance, crew skills, crew roles, ship computer, skills to run/crew/operate ship, jobs/roles/positions on ship, ship comes with, standard ship equipment, ship has lifepods/sickbay/scanners
stock-raider: pirate ship, enemy ship, ready-made/sample/premade pirate ship, pirate ship stats
stock-freighter: cargo ship
stock-trader: merchant ship
stock-gunboat: patrol ship, police ship, navy/military ship stats/block
stock-yacht: cheapest/smallest ship
stock-battleship: warship/battleship stats
/rules/stats/
the-four-stats: attributes, ability scores, what stats/attributes are there, stat range/scale, average/normal/good stat, stats mean
sharing-out-the-points: points for stats, assign stats, highest stat, lowest stat, stat limit, roll stats, how many points spend on stats/attributes, maximum/minimum stat, how high/low stat can be, generate/distribute/allocate/buy stats, roll for stats, dump stat, starting stats, leftover/unspent stat points, spend all points, best/important stat, random stats, standard array, pick/choose my stats
agility: what agility does/affects, stat for shooting/dodging/driving
intelligence: low intelligence stupid/dumb, what intelligence does/affects
strength: what strength does/affects
personality: what personality does/affects, social/charisma stat
/rules/vehicles/
common-vehicles: vehicle list, buy vehicle, vehicle prices, flying car, what vehicles are there/available, cheapest vehicle, vehicle/car speeds, jets take off/hover, fighter jet weapons, fastest car/vehicle/drive, vehicle hit points, how many people/passengers/seats fit in car/vehicle, rent/hire car/vehicle, toughest/biggest/expensive vehicle, which vehicles fly, boat/mech/walker stats, vehicle fuel, sturdy/tough vehicle
vehicle-damage: shoot at vehicle, shoot car, damaged car, shoot tyres, vehicle combat, damage/attack/hit car/truck/vehicle, car/vehicle takes damage, damaged car/vehicle slower/penalty, driving damaged car, car/vehicle half hit points, car gets shot, vehicle hit location, car/vehicle armour works, car/vehicle slows down when shot/damaged/hit
control-rolls: lose control of car, skid, spin out, swerve, keep/lose control, when driver/pilot rolls, driver crash check, driver/pilot shot/killed/unconscious, stunt/dangerous driving, sharp turn, when make driving roll
wrecks: car blows up, vehicle 0 hit points, totalled, car/vehicle/truck runs out of hit points, car/vehicle/truck/helicopter explodes/destroyed, fuel tank explosion, car explosion radius/damage, blow up car/truck/vehicle, inside exploding car, get out before explodes
crashes: car crash, car accident, passengers hurt, plane crash, car hits wall, drive into, crash/ram car/truck/bike/helicopter/vehicle, crash damage, hurt/survive in crash, driver/passengers damage in crash, two cars/vehicles collide, head on collision, drive into wall/tree/building, seat belt, helicopter/plane/jet falls/crashes/down, shot down, emergency landing, ram person/gate/roadblock, rear end, sideswipe, car rolls/flips over, drive off cliff/road
heavy-weapons: machine gun, mounted gun, vehicle guns, tank, minigun, artillery, shoot/hit/hurt driver/passengers/people inside car/vehicle, mount gun on car/truck/vehicle, vehicle turret/weapons, pistol against car/truck, big guns, shoot driver through window/windscreen/windshield, safe inside car, car gives cover, heavy weapon damage, carry heavy weapon, heavy weapon against person
missiles: rocket launcher, bazooka, vehicle/jet/fighter missile damage
chases: car chase, pursuit, getaway, outrun, chase/catch/escape/lose/outrun car/police/pursuers, driver dodge, dodge in car/vehicle, foot chase, car race, getting/gets away in car/vehicle, villain/suspect escaping/fleeing, follow/tail car, aerial/air chase, dogfight jets, catch up
vehicle-statistics: vehicle/car body/armour means, vehicle stats/numbers
personal-helicraft: helicopter
/rules/weapons/
damage: roll damage, calculate damage, damage bonus, strength bonus, how damage works, work out damage, add to damage roll, damage die/dice/formula, how much damage I do/deal, strength adds to damage, damage after hit, minimum/maximum damage, damage 0/negative, damage steps/order, good roll more damage, what DV means
the-weapon-table: weapon stats, weapon list, all weapons, weapon prices, magazine size, bullets in gun, ammo capacity, cheapest weapon, how many bullets/shots gun/pistol/rifle holds, clip size, what guns/weapons are there/available, gun list/prices/cost/stats/damage, weapon columns mean, longest range weapon/gun, two handed, how many hands, most/least ammo/shots
licences: gun permit, gun laws, illegal weapon, legal to carry, need licence/permit for gun/pistol/rifle/weapon, carry/own gun legally, gun licence cost, guns legal, unlicensed/concealed weapon, caught without licence, fine/arrested for gun, grenade/knife/sword licence, buy gun illegally
reloading: gun empty, out of ammo, change magazine, out of bullets, recharge, how long reload takes, reload time/action, swap/change clip/battery, gun runs dry/out, spare magazines, reload while moving/running, reload takes action/turn, track/count ammo
worn-armour: bulletproof vest, kevlar, damage reduction, protection, wear armour, soak, how armour works, armour reduces/stops/absorbs damage, body/torso/chest armour, armour class/rating/value, power armour, personal shield, flak jacket, armour slows/penalty, armour stacks, armour breaks, armour against lasers/punches/stun, helmet protects, armour worth it
clubs: improvised weapon, hammer, pipe, crowbar, blunt weapon, bottle, bat/chair/stick/pipe/bottle/stool damage, hit/smash with chair/bottle/rock/wrench, pistol whip, rifle butt, bash/whack/hit someone with object/extinguisher/shovel/furniture
knives-and-long-blades: katana, spear, sword/blade/axe/machete damage/stats, longer sword, sword price/cost, lightsaber/vibroblade
thrown-weapons: throw knife, throw rock, throw knife/sword/axe/spear/rock/bottle/chair at someone, thrown damage
jams-and-overheating: gun jammed, clear jam, unjam, weapon malfunction, gun breaks, gun/weapon jams/overheats/misfires, chance of jam, rolled 12 shooting/firing/gun, how long jam lasts, gun stops working, fix jammed gun, reliable gun, gun not fire/shoot/work
comparing-weapons: best gun, best weapon, strongest weapon, most damage, laser versus plasma, which gun/weapon best/better/buy, deadliest/powerful gun, laser or plasma/slug better, gun does most damage, gun/weapon hits hardest, weapon/gun for beginner/new character, first/starter gun/weapon, which weapon should take/pick/choose
punches-kicks-and-headbutts: punch/kick/fist/unarmed damage, bare hands damage, kill/beat with fists/punch, how strong/hard punch/kick
bows-and-guns: pistol or rifle difference
bows-and-crossbows: bow or crossbow, primitive weapons, arrows, why use bow/crossbow, bow/crossbow good/advantage/silent
slug-guns: normal/regular/ordinary/conventional guns, bullet guns, pistol/rifle jams, shotgun/revolver/machine/submachine gun stats, silencer/suppressor, guns work in space/vacuum
lasers: dodge laser, laser through smoke/fog/mist, laser looks/sounds like, laser drawback/downside, laser overheats, laser colour/noise/visible, laser loud/quiet, laser battery/charge, lasers break down, lasers reliable/fail
plasma-guns: fire/shoot plasma twice/again, plasma rifle/pistol second shot, plasma overheats, plasma drawback/downside, plasma rate of fire, plasma looks/sounds like, plasma dangerous/risky/safe/explodes
reach-table: how far bow/crossbow/pistol/rifle/gun shoot/reach, pistol/rifle/gun/bow ranges, maximum weapon/gun range
unarmed: punch
/rules/wounds/
taking-damage: getting hurt, getting shot, wounds stack, lose hit points, I got shot, take a hit, I got hit/stabbed/hurt, after taking damage, damage adds up, track damage, resurrection, bring back from dead, raise dead, cloning, character died what now, subtract damage, mark damage on sheet, when get hit/shot
wound-levels: wound penalties, injury penalties, wound thresholds, when do I die, instant death, killed outright, how much damage kills, when character dies/dead, penalty for being hurt/wounded/injured, wounds affect rolls, one shot/hit kill, how death works, death spiral, how hurt am I, took/hit for damage what now, damage taken hit points left, how much damage can I take, damage before drop/die/down/collapse, how many hits/shots kill/survive, wounds slow movement, how much damage take before drop/die/down/collapse, wound penalty applies to, penalty at hit points, wounded minus, wounds affect dodge/damage, massive damage, overkill, hurt/wounds make rolls worse/harder
flesh-wounds: minor wound, light wound, scratch, lost/took 1 hit point/damage, small/slight wound/cut/injury, barely hurt, bruise
badly-wounded: serious wound, half hit points, low hit points, heavy wound, wound penalties stack/add, seriously/severely hurt/injured, lost half health/hit points, still fight/act/move on 1/2/3/low hit points, 1 hit point left
potentially-fatal-wounds: 0 hit points, negative hit points, below 0, out of hit points, no hit points left, mortal wound, downed, drop/hit/reach/fall to 0 hit points, hit points go negative, dead at 0, act/move while dying, go down in fight, talk/conscious while dying, keep fighting/shooting while dying, unconscious at 0, minus/negative hit points dead
staying-conscious: knocked out, black out, stay awake, unconscious duration, consciousness check, wake up, how long unconscious/knocked out, when pass out/faint, roll to stay conscious/awake/standing, come round/to, keep fighting when wounded, roll every hit, avoid passing out, slap awake, shock
the-death-clock: bleeding out, rounds until death, death saves, time to live, how long until die/dead/death, bleed to death, time/rounds to save dying, how long dying lasts, dying hit again, how long have to save, death timer/countdown, stop death clock, survive/live/last without first aid
stun-damage: take alive, capture, knock someone out, without killing, taser, pull punch, die from stun, knock out guard/enemy/someone, not kill, nonlethal attack/damage/takedown, set gun/laser to stun, stun with gun/laser/pistol, subdue/incapacitate/arrest, capture alive, stun and real damage together, stun kills, choke out, tranquilliser, stun penalty, knock unconscious from behind, which weapons stun, stun to 0, knock somebody/him/her/them out
/setting/colonies/
seven-steps-to-a-colony: colonise planet, found colony, terraforming, settle new world, how planets/worlds are settled/colonised/explored/surveyed, start/establish/set new colony, how long colonising takes, habitable planets share, claim planet, how colonies/planets are chosen/picked
research-facilities: science outpost, laboratory, planet not habitable/suitable, uninhabitable world, scientists study
industrial-settlements: mining colony, mines, factory, mining, corporations exploit planet, environment protection
the-dangers-of-a-new-world: aliens, alien life, monsters, creatures, plague, wildlife, alien races, extraterrestrials, are there aliens, intelligent life, first contact, alien disease/animals, mutants, genetic engineering/modification, colonists adapt/evolve, colony dangers/threats, alien intelligence/civilisation/ruins
three-kinds-of-settlement: number of colonies, inhabited planets, list of worlds, where people/humans live, colony/settlement types, how many planets/worlds/colonies settled, named planets, how many star systems settled/colonised/known, colony names, colony population, life on colony like, colony size
why-they-go: why become colonist/settler, why move/emigrate to colony
/setting/iseca/
the-government-of-the-stars: who runs government, who is in charge, capital, empire, federation, headquarters, who rules/governs/runs/controls humanity/galaxy/colonies/everything/space, where government is based/located, seat of government, main authority, politics, ISECA good/evil, what ISECA does
the-advisory-council: senate, parliament, who makes laws/decisions, who runs/leads/controls ISECA, real power, democracy/elections, ministries
the-armed-services: army, armed forces, navy and military difference, ground forces, military separate/different/same navy
the-powers-of-earth: countries, nations, factions, Earth countries/nations/governments, Earth united, America/China/Russia/Europe, corporations/megacorps, rival powers, plot hooks, adventure/campaign ideas, main villain, conspiracy
how-it-began: ISECA stands for, founding agencies, why/how ISECA formed/created/started, ISECA origin, NASA, ISECA acronym/letters/full name
the-president: head/leader of state/government/ISECA/navy, president power, commander in chief
/setting/navy/
a-thin-line: space police, law enforcement, who enforces/keeps law/peace/order, police/cops in space, navy response time, distress call, navy comes to help/rescue, why navy cannot stop pirates, what navy does, who call/helps if pirates attack, call navy/police, report crime, navy patrols
the-fleet: navy ships, warship types, carrier, starfighter, what ships navy has/uses, navy ship classes/types, space fighters, biggest warship
battles-and-boarding: board ship, boarding action, boarding party, board/capture/storm enemy ship, navy tactics, how navy fights, space marines
ranks: rank order, chain of command, hierarchy, officers, navy/military ranks, who outranks, above/below captain, highest/lowest rank, second in command, first officer/mate, join navy, promotion, enlisted, navy organised/structure
who-it-answers-to: who controls/commands navy, navy evil/corrupt/oppressive
/setting/outlaws/
jackers: space pirates, hijack, bandits, villains, bad guys, antagonists, who are enemies/pirates, what pirates do/want/take/called, slavers/kidnap, pirates attack/board/rob us/ship, pirate prisoners/hostages
the-rest-of-the-underworld: organised crime, mafia, mercs, kinds of criminals/crime, bounty hunters, mercenaries, pirate ships modified, steal/stolen ship, gangs
smugglers: contraband, customs, illegal goods, smuggle/sneak goods/cargo past/through customs/anchor/checkpoint, fake ID, be/play/become smuggler, ships searched/inspected
easy-prey: why piracy/pirates common
trapped-in-one-system: where pirates hide/live/based, pirate base/hideout, pirates/outlaws use/escape through wormhole, wanted fugitive leave system
/setting/owning-a-ship/
the-licence: pilot licence, ship registration, flight school, need licence/permit to fly/own/pilot ship, get/renew/lose ship licence, ship licence cost, fail course/exam, pilot training
what-a-ship-costs: buy ship, ship price, how much ship costs, afford ship, battleship/warship cost/price, ships expensive, used/cheap ship, ship loan/mortgage/upkeep, ship running costs, how players get ship
who-owns-a-starship: can civilians/players/anyone own ship, private ship, ordinary people own ships
/setting/space-travel/
how-fast: ship speed, travel between planets, sublight, cruising speed, ships faster than light, light speed
the-shape-of-a-ship: what ships look like, describe ship, ship appearance, why engine on boom/pole/tail, how ion drive/engine works
life-aboard: gravity on ships, living on ship, gravity on board/aboard, ships have gravity, artificial gravity works, float in ship, air on ship, inside ship, eat/sleep on ship, crew frozen/asleep during trip, cryosleep on journey
planning-a-journey: travel time, trip to another star, star map, how long trip/journey/voyage/travel takes, travel time between planets/systems, distance between stars/planets/systems, galaxy/sector map
who-is-out-there: kinds of ships in space, who travels/flies in space, space traffic, meet in space, merchants/traders do, trade between colonies, economy
plotting-a-course: plot/set/lay course, how ships navigate, space navigation works
headings: bearing, ship direction/coordinates
travel-times: how long/time from Earth to Moon/Mars/Jupiter/Pluto, cross solar system, how long cross star/solar system
/setting/stations-and-signals/
stellarstations: space station, spaceport, starbase, biggest/largest station, how big space station, orbital port/dock, station weapons/defences/armed/move, where big ships dock, kinds/types/sizes of space station, refuel/resupply/shop at station, stations have guns/weapons
lifepods: escape pod, eject, evacuate, how long survive/last in lifepod, lifepod capacity/size/supplies, lifepod through wormhole
signals: call another planet, send message, interstellar communication, message delay, internet, mail, FTL radio, FTL communication, talk/communicate/call/phone between/across stars/systems/planets, how fast/long message/signal/news travels/takes, send message home/Earth, instant/live communication, communication lag, messages/signals through wormhole
keeping-a-secret: encryption, intercept message, eavesdrop, secure/private/secret message, messages tapped/read/spied
satstations: smallest/small station, relay/listening post
stop-over-stations: rest/truck stop, waystation, deep space station
/setting/timeline/
the-time-of-lazarus: what happened to Earth, why called Lazarus, apocalypse, ice age, game name/title meaning, why leave Earth, Earth still inhabited/habitable/exists, people still live on Earth, why/when Earth froze, Earth like now, who is Lazarus, what caused ice age, climate disaster
the-present-day: current year, what year is it, when is game set, rebels, rebellion, separatists, terrorists, civil war, politics today, present date, current events/conflict/situation, year/date/century game is set, how far in future, colonies want independence, is there war, campaign starts, colonies/colonists happy/unhappy/loyal/rebel, who terrorists/rebels are, what rebels want, setting today
leaving-earth: technology level, early history, Mars, when ion drive/lasers/plasma invented, when ISECA founded, Mars/Moon/Pluto settled, robots/AI/cybernetics, how advanced technology, teleporters/teleportation
the-way-out: first wormhole, nearest star, first colony, when wormholes discovered/invented, when humans left Earth, first star/system reached/visited/colonised, nearest/oldest colony, Proxima colony
/setting/wormholes/
making-the-hop: faster than light travel, interstellar travel, jump drive, get to another star, wormhole travel time, how FTL/hyperspace/warp works, travel between stars/systems, how long wormhole trip/jump takes, how long to Alpha/Proxima Centauri, wormhole speed, hours per light year, is there FTL, get/go to other/another star/solar system, inside wormhole like, time dilation, wormhole safe/dangerous, what wormhole is, any ship use wormhole, slang for wormhole trip
opening-a-hole: create wormhole, how wormholes are made, ship opens own wormhole, ship jump/warp by itself/alone/anywhere, open/make own/new wormhole, who builds/makes wormholes, wormholes natural or artificial, ship has hyperdrive
traffic: wormhole queue, where wormholes are located, ships collide/meet/crash inside wormhole, wormhole two way, how wide/big wormhole, wait for wormhole, how far to wormhole, wormhole near planet, turn around inside wormhole, fight inside wormhole, how long to reach wormhole
collapse: wormhole closes, trapped in wormhole, wormhole shuts/closes/collapses while inside, destroy/attack/sabotage/blow anchor/wormhole, caught/stuck in wormhole, anchor blown/destroyed/damaged
the-anchors: keep wormhole open, who controls wormholes, gate, toll, checkpoint, what holds/keeps wormhole open/stable, wormhole guarded/permanent, how long wormhole lasts/stays open, border control, pay/fee to use wormhole, who lives/works on anchor
/start/
what-is-a-role-playing-game: never played before, beginner, new player, RPG, what is this game, how to play, what game master does, how to win, game is about, premise/setting/overview/summary, new to roleplaying/tabletop, genre, game master job/role, what kind of game, is there board/map, rules light/complex
play-a-scene: solo adventure, tutorial, demo, sample adventure, learn to play, quick start, scenario, play alone/solo, try game, starter/introductory/example adventure, example of play, play by myself, play without game master/friends
where-to-go-next: what need to play, how many players, where start/begin reading, getting started, first session, first time game master, run first game, how many people needed to play, need miniatures/book, what read first, learn rules, teach new players, where start if new
/tools/encounter/
running-a-fight: initiative/combat tracker, track fight/enemies/turns, ship fires/shoots at people/vehicles/ground, rifle against ship
overruling-and-undoing: undo mistake/roll, fudge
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
