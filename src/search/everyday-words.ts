/**
 * What people say, and then what the book says. Endings do not matter on either side, and a phrase is joined by
 * hyphens. A word that the book uses too keeps its own meaning first.
 */
const THESAURUS = `
car automobile sedan van: wheeler vehicle
truck lorry: heavy-wheeler
bike motorcycle: motorbike
helicopter chopper copter heli: helicraft
plane aeroplane airplane aircraft airliner: jet
spaceship spacecraft vessel ship: starship ship
starship: ship
gun firearm: pistol rifle
handgun sidearm revolver: pistol
bullet ballistic projectile shotgun: slug shot
blaster: plasma
knives dagger: knife
sword sabre machete axe: long-blade
arrow archery: bow
bomb frag explosive: grenade demolition
rocket torpedo: missile
nuke: antimatter
ammo magazine clip round: ammunition ammo
ammunition: ammo
misfire malfunction: jam
sniper sight: scope
punch kick fist fistfight martial wrestle grapple barehanded hand-to-hand: unarmed brawling
melee: close-combat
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
xp level-up advancement improve: experience
check test: roll
contest versus: opposed
dc tn: difficulty target
penalty bonus: modifier
crit: critical
dm referee dungeon-master: game-master
health life: hit-points
dmg damage: damage dv
injury injure hurt pain: wound
die death kill: dead fatal death
bleed bleed-out dying: death-clock potentially-fatal
knockout knock-out knocked-out out-cold ko pass-out faint unconscious: conscious unconscious
heal cure recover: healing recovery
medic bandage revive: first-aid medicine
doctor: medicine hospital first-aid
medkit medikit medpack: first-aid-kit
fire flame on-fire: burning
drown choke breath breathe asphyxiation vacuum oxygen airless out-of-air strangle: suffocation
crash ram run-over collide: collision crash
drop fell: fall
blow-up explosion: explode destruction
destroy wreck: destroyed wreck losing
dark darkness night fog: visibility
money currency cash dollar: credits
price cost buy expensive cheap cheapest afford worth: cost price credits
gear item shop shopping inventory equipment: equipment kit gear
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
trip voyage travel: journey transit passage travel cover
radius area: blast radius
land: landing atmosphere
max maximum largest biggest longest highest fastest: at-most top limit up-to
min minimum smallest shortest lowest: at-least smallest
without outside: away-from no lack
rifle pistol: gun
bought: buy
run-out ran-out: empty out
`;

export type Thesaurus = readonly (readonly [everyday: string, book: readonly string[]])[];

/** The thesaurus, with any further lines. */
export const thesaurusWith = (more: string): Thesaurus =>
  `${THESAURUS}${more}`
    .trim()
    .split(/\n+/)
    .flatMap((line) => {
      const [everyday = [], book = []] = line.split(': ').map((side) => side.split(' '));
      return everyday.map((word) => [word, book] as const);
    });

/** Words for a side of a thing, and not for the thing. */
export const FACETS =
  /^(cost|price|speed|damage|range|penalty|bonus|modifier|time|size|roll|max|maximum|min|minimum|\w+est|capacity|trip|limit|chance|cap)s?$/;

/** Words that pad a question. They are matched, but count for little. */
export const PADDING =
  /^([1-9]\d?|actually|affect|allowed|anyone|bad|better|character|choose|count|enemy|even|ever|every|exactly|good|guy|help|like|make|matter|more|now|ok|one|only|other|out|own|people|person|play|player|possible|put|really|useful|same|see|so|still|stuff|too|try|very|way)(s|ing)?$/;

const measured = (units: string): string =>
  String.raw`(?:\d[\d,.]*|a|an|one|two|three|four|five|six|seven) (?:${units})s?\b`;

/** The openings of questions, each with a pattern for what its answer is likely to hold. */
export const QUESTIONS: readonly (readonly [asked: RegExp, answered: string])[] = [
  [/\bhow much (?:is|are|for)\b/, 'cost|price|credits'],
  [/\bhow far\b/, 'distance|range|metres|km|miles'],
  [/\bhow high\b/, 'maximum|limit|at most|metres'],
  [/\bhow (?:long|often)\b/, `duration|${measured('second|minute|round|hour|day|week|month|year')}`],
  [/\bhow (?:fast|quick|quickly)\b/, 'speed|kph|metres|miles'],
  [/\bhow (?:big|large|wide)\b/, `size|wide|across|${measured('m|km|metre|kilometre')}`],
  [/\b(?:what|which) (?:skill|stat)\b|\bwhat (?:do i|to) roll\b/, 'skill roll|skills?\\b'],
  [/^when (?:was|were|did)\b/, String.raw`\d{4}`],
  [/\bhow (?:hard|likely)\b/, 'difficulty|chance'],
  [/\bhow (?:many|much)\b/, String.raw`\d|number`],
  [/(?<=\w )(?:table|chart|list)s?$|^(?:table|list) of /, 'whole table'],
];
