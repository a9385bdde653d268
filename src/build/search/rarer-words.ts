/** The thesaurus's long tail, written as in `everyday-words.ts`. It comes with the text, to keep the first fetch small. */
export const RARER_WORDS = `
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
minus subzero: negative below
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
comms communication message: signal communications
history chronology: timeline
zero-g microgravity: weightless
rate-of-fire rof burst-fire full-auto: several-shots shots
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
