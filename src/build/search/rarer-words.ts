/** Most of the thesaurus, written as in `everyday-words.ts`. It comes with the text, to keep the first fetch small. */
export const RARER_WORDS = `
plane aeroplane airplane aircraft airliner: jet
handgun sidearm revolver: pistol
bullet ballistic projectile shotgun: slug shot
blaster: plasma
knives dagger: knife
sword sabre machete axe: long-blade
arrow archery: bow
bomb frag explosive: grenade demolition
rocket torpedo: missile
nuke: antimatter
ammunition: ammo
misfire malfunction: jam
sniper sight: scope
punch kick fist fistfight martial wrestle grapple barehanded hand-to-hand: unarmed brawling
fight battle: combat
shoot shot gunfight firefight: fire ranged shot
block deflect: parry
evade evasion avoid duck: dodge
surprise ambush turn-order go-first goes-first act-first: initiative
headshot: head-shot
sprint: run
walk run move: movement
leap: jump
sneak: stealth
lie bluff deceive deception: con
persuade charm: charisma
hack: computer
mechanic engineer fix: technician repair
fly: pilot flight
steer: helmsman drive
dexterity dex reflex: agility
str: strength
endurance constitution toughness: stamina
int intellect: intelligence
attribute ability characteristic: stat
class profession job occupation: career
chargen create creation generation: concept builder
unskilled dont-have not-have no-skill without-skill: untrained
check test: roll
contest versus: opposed
dc tn: difficulty target
penalty bonus: modifier
injury injure hurt pain: wound
die death kill: dead fatal death
bleed bleed-out dying: death-clock potentially-fatal
knockout knock-out knocked-out out-cold ko pass-out faint unconscious: conscious unconscious
heal cure recover: healing recovery
medic bandage revive: first-aid medicine
doctor: medicine hospital first-aid
fire flame on-fire: burning
crash ram run-over collide: collision crash
drop fell: fall
blow-up explosion: explode destruction
destroy wreck: destroyed wreck losing
dark darkness night fog: visibility
torch lamp: flashlight torch
radio walkie-talkie: comlink
phone telephone mobile cellphone: comphone
food eat: meal rations
hotel inn lodging accommodation motel: room
cab: taxi
ticket passage: fare
vest body-armour: worn-armour
shield: armour
permit: licence
ftl hyperspace warp hyperdrive jump-gate stargate: wormhole
radar sensor scan: scanner detection sensor
pirate piracy: jacker pirate
criminal crime: outlaw criminal
government: iseca
military fleet: navy
planet world: planet world atmosphere
velocity fast speed: speed kph metres miles
two three four 2 3 4 twice double dual multiple extra: several multiple extra
attack: shot blow
0 zero: 0 zero
to-hit: attack
time duration: days hours rounds
length: size long
accelerate: speed acceleration
freight hold: cargo
front: fore
rear back stern: aft
weight weigh mass: tons
big large small tiny huge: size length
vitals: called-shot
build construct: design
trip voyage travel: journey transit passage travel
radius area: blast radius
land: landing atmosphere
max maximum largest biggest longest highest fastest: at-most top limit up-to
min minimum smallest shortest lowest: at-least smallest
without outside: away-from no lack
rifle pistol: gun
bought: buy
run-out ran-out: empty out
isnt arent dont doesnt didnt cant wont havent hasnt not never: no not without
tied: tie
helicopter: helicraft
built: build
won: win
lost: lose
took taken: take
caught: catch
struck: strike
sold: sell
paid: pay
spent: spend
held: hold
shut: close
met: meet
sent: send
froze: frozen
rng: range
bike motorbike motorcycle truck lorry jeep van bus tank buggy hovercraft helicopter chopper plane jet boat: vehicle
pistol rifle handgun revolver shotgun blaster smg carbine crossbow bow: gun weapon
gun knife sword axe spear dagger: weapon
freighter gunboat yacht frigate cruiser warship battleship destroyer: ship
axe spear katana machete hatchet: sword
guard sentry soldier cop bandit: enemy someone
dumpster barrel pillar counter desk boulder rock tree sofa bulkhead doorway: crate wall
ledge balcony rooftop gantry scaffold skyscraper walkway platform ravine canyon: cliff roof
river lake sea ocean pool flood: water underwater
skull eye neck throat: head
chest stomach gut belly heart: torso
foot knee thigh ankle: leg
shoulder wrist elbow: arm
sickbay medbay: medical-unit
yell scream: shout
slow slower: speed
quick quicker faster: speed fast
longer further farther: long far
harder hardest: hard penalty
easier easiest: easy bonus
bigger biggest larger: big large
smaller: small
cheaper cheapest: cheap
higher: high
lower: low
worse worst: bad
stronger strongest: strong strength
credits: price cost
house-rule: house-rule
chosen chose: choose pick
flip overturn: crash
reach shoot: range
sturdy tough durable solid: body
shot bullet round clip hold: ammo
weigh heavy bulky: tons
fancy posh luxurious: luxury opulent
myself alone solo: alone solo
include contain: hold
med-bay sick-bay: medical-unit
freeze: frozen stasis
wrote written: write
buddy pal ally companion teammate mate comrade partner: friend patient character
opponent foe baddie goon thug mook adversary: enemy target attacker
dude bloke man woman human: person character
shopkeeper merchant vendor dealer: price trader
captive prisoner hostage: capture cell
blew blown blew-up detonate go-off: explode
broke broken bust busted: damaged break
flew flown: fly
drove driven: drive
ran: run
bled: bleeding
fought: fight
hid hidden: hide
swam: swim
stole stolen theft rob burgle: steal thieves
burnt scorch blaze inferno ignite ablaze: burning fire
plummet tumble plunge: fall
die dying died perish: kill death
slay murder execute assassinate: kill
ko kayo comatose coma collapse blackout: unconscious
wake awaken rouse: wake conscious
maim cripple mangle: wound
mend regenerate regen recuperate convalesce replenish: heal regain recover
physician paramedic nurse healer surgeon: medicine first-aid
drug stim stimpack painkiller potion: medical first-aid
minus: penalty negative
subzero: negative below
stab slash slice shank: knife blade blow
smack whack bash slap clobber thump swing: blow strike punch
brawl scuffle fistfight: brawling punch unarmed
blind blindly unseen invisible dim gloom: visibility darkness
crouch kneel: prone cover
barricade obstacle sandbag shelter: cover
snipe: scope aiming
gunshot gunfire: shot
reroll redo retry: roll-again
fail flub whiff: fail miss
odds likelihood probability percent: chance odds
tricky tough challenging: hard difficult
trivial effortless: simple easy
buff boost debuff malus: modifier bonus penalty
stack cumulative accumulate: add-up add-together
tie draw stalemate: tie
cap ceiling upper: limit at-most maximum
raise increase boost upgrade: raise
reduce lessen decrease absorb mitigate: takes-off subtract lower
begin initial beginning: starting start
purchase acquire obtain: buy
fee charge pay payment loan mortgage: cost price credits
wage salary funds: money credits
lease: hire
smart clever brains wisdom iq: intelligence
strong muscle brawn: strength
nimble agile coordination: agility
social charming looks: personality charisma
talent proficiency expertise perk feat: skill
specialise subskill: specialty
toon avatar hero adventurer: character
narrator storyteller judge umpire keeper: game-master
sweet-talk smooth-talk woo befriend: charisma persuade
swindle hoodwink cheat fib: con gambling
coerce scare frighten bully: intimidate
creep tiptoe skulk prowl sneaky: stealth
safecracking crack: lock demolition
cyber netrunning decking: computer hacking
smg carbine assault-rifle musket: rifle slug
phaser raygun ray-gun beam-weapon: laser
cutlass rapier longsword blade: long-blade sword
mace staff wrench: club
mine tnt: demolition explosives
railgun autocannon gatling: cannon
jeep buggy rover suv: wheeler
speeder hovercar skimmer: hovercraft
railway rail monorail subway: train
boat submarine: watercraft
shuttle dropship lander: shuttle landing
cruiser frigate dreadnought corvette: warship battleship
hauler tanker: freighter trader
cockpit helm: bridge helmsman
reactor thruster motor: engine
forcefield deflector: armour
breach: hull vacuum
portal gateway hyperlane slipstream: wormhole
lightspeed: light wormhole
hail transmit transmission broadcast email: signal
settler colonist pioneer: colony settlers
outpost base habitat: station facility settlement
police cop: navy police cop
gang syndicate cartel raider: outlaw jacker
revolt uprising revolution insurgent: independence terrorism
lore backstory past: timeline
ruler emperor king: president
galaxy universe: settled-systems
legal lawful illegal unlawful: legally licence forbidden
clothing outfit uniform: clothes suit
cheatsheet cheat-sheet quick-reference: chart
definition terminology jargon: glossary
starting-stats stat-points point-buy: sharing-out-the-points stat-points
cudgel bat baton stick truncheon: club
flashbang concussion: stun-grenade
homing seeker: guided
chaff flare ecm decoy: countermeasure
haggle barter negotiate: bargain
diplomacy: bureaucracy
pregen premade pregenerated: ready-made
specialisation specialization: specialty
fumble botch critical-success critical-fail critical-failure: automatic
nonlethal non-lethal subdue: stun
medbay sickbay infirmary clinic: medical hospital
vacsuit eva: space-suit
scuba: wet-suit
goggles telescope: binoculars
respirator: gas-mask
escape-pod lifeboat: lifepod
comms: communications signal
communication message: signal communications
history chronology: timeline
zero-g microgravity: weightless
rate-of-fire rof burst-fire full-auto autofire: several-shots shots
vehicle-armour: body-strength
cost-of-living upkeep: lodging
ship-hit-points ship-hp ship-health: hull
control in-charge boss leader: command government answers
rent charter: hire
capacity: space holds
night-vision thermal: infra-red
planetfall reentry: landing
threw thrown toss hurl lob chuck: throw
troop soldier: trooper marine
tough sturdy durable: body-strength hit-points
invent discover: first experiment
cryosleep cryo hibernation: stasis
`;
