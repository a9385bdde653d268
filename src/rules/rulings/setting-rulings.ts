import { count, figure } from '../../text/format.ts';
import { inMillions } from '../../text/in-words.ts';
import { UNFIT_PERCENT } from '../setting/colonies.ts';
import { CRUISE, CRUISE_KPH } from '../setting/journey.ts';
import { MOST_TO_QUALIFY, SHIP_LICENCE } from '../setting/ownership.ts';
import { SIGNAL_MILES_A_MINUTE } from '../setting/signals.ts';
import { PRESENT_YEAR, YEARS } from '../setting/timeline.ts';
import { ENTRY_GAP_MINUTES, PER_LIGHT_YEAR } from '../setting/wormholes.ts';
import { TOP_SPEED } from '../starships/drive.ts';
import type { Ruling } from './ruling.ts';

export const RULINGS: readonly Ruling[] = [
  {
    id: 'wormhole-date',
    title: 'When wormhole travel began',
    kind: 'conflict',
    rule: '/setting/timeline/#the-way-out',
    book: `One passage has colony ships using wormholes by 2205. The timeline puts the theory in ${YEARS.wormholeTheory}, the first test in ${YEARS.firstWormhole} and the first colonies in ${YEARS.exodusBegins}.`,
    choice: 'We follow the timeline.',
    reason: 'Five of its entries agree with one another, against a single date.',
  },
  {
    id: 'present-year',
    title: 'What year it is, and the “end” of the empire',
    kind: 'gap',
    rule: '/setting/timeline/#the-present-day',
    book: `It never names the year of play. It also calls the Pluto landings of ${YEARS.plutoLandings} the “end” of ISECA’s empire, which carries on for centuries.`,
    choice: `Play begins in about ${PRESENT_YEAR}. Pluto marked the empire’s outer edge, and not its fall.`,
    reason: 'That is the last date given, and it describes plans that have only just been made.',
  },
  {
    id: 'iseca-name',
    title: 'What ISECA stands for',
    kind: 'gap',
    rule: '/setting/iseca/#the-government-of-the-stars',
    book: 'The text that we have never spells the initials out, and names neither the founding agencies nor the powers of Earth. It also speaks of “the Government” and “the Sol government”.',
    choice: 'We make up no names, and leave them to your table. Both governments are ISECA.',
    reason: 'A guess of ours could be mistaken for the author’s, and only one government is ever described.',
  },
  {
    id: 'president',
    title: 'How much the President decides',
    kind: 'conflict',
    rule: '/setting/iseca/#the-president',
    book: `The President controls the whole administration in one place and is mainly its spokesperson in another. A third has the President directing the fleets from Earth, though the government moved to the Moon for good in ${YEARS.iceAge}.`,
    choice:
      'The Council governs, from the Moon. The President is its public face and heads the chain of command. Whether the President still keeps an office on Earth is up to you.',
    reason: 'It keeps something of all three passages, and follows the most detailed of them.',
  },
  {
    id: 'navy-names',
    title: 'Gunships and admirals',
    kind: 'unclear',
    rule: '/setting/navy/#ranks',
    book: 'It speaks of both gunboats and gunships. Fleet Admirals have fleets that are assigned to systems, while System Admirals direct the fleet within a system.',
    choice: 'Gunboat and gunship are one class of vessel. A Fleet Admiral outranks a System Admiral.',
    reason:
      'The two words are used for the same small craft in one passage, and the ranks are listed from the top down.',
  },
  {
    id: 'wormhole-wording',
    title: 'The Hop, the queue and the tachyon',
    kind: 'unclear',
    rule: '/setting/wormholes/#traffic',
    book: `The “Hawkins” Hop honours Hawking. Ships enter ${ENTRY_GAP_MINUTES} minutes apart, yet several travel at once. A tachyon is called both a particle and an atom.`,
    choice:
      'The misspelling is the traders’ own. Entries are spaced out, but many ships are inside at any time. A tachyon is a particle.',
    reason: 'Slang wears names down, and a crossing lasts far longer than the gap between ships.',
  },
  {
    id: 'wormhole-lifetimes',
    title: 'How long a hole lasts, and who escapes',
    kind: 'conflict',
    rule: '/setting/wormholes/#collapse',
    book: `A new hole lasts ${count(PER_LIGHT_YEAR.unanchoredDays, 'day')} for each light year, and one that loses an anchor only ${count(PER_LIGHT_YEAR.collapseHours, 'hour')} for each. Yet the tiny hole from Pluto to Saturn stood for days. Trapped ships are vaporised, and yet their fate is debated.`,
    choice:
      'These are two separate clocks, and each is an upper limit. The first test is history and sets no rule. A ship escapes only if the rest of its crossing fits in the time left.',
    reason: 'Both figures stay in use, and the game master gets a countdown to play against.',
  },
  {
    id: 'unfit-worlds',
    title: 'How many worlds are habitable',
    kind: 'unclear',
    rule: '/setting/colonies/#seven-steps-to-a-colony',
    book: `Many surveyed planets can support some settlement, yet ${UNFIT_PERCENT}% of those studied cannot sustain one.`,
    choice: `The ${UNFIT_PERCENT}% are unfit for a full colony. Many of them can still hold a sheltered outpost.`,
    reason: 'Research Facilities are built on exactly the worlds that failed.',
  },
  {
    id: 'travel-speeds',
    title: 'Cruising speed and top speed',
    kind: 'unclear',
    rule: '/setting/space-travel/#how-fast',
    book: `Ships cover ${inMillions(CRUISE.miles)} miles in about ${CRUISE.minutes} minutes, and can reach ${inMillions(TOP_SPEED)} kph. A wormhole is days away at the edge of a system, though Pluto would be weeks. Ships are also said to be unable to “traverse systems”.`,
    choice: `The first figure, about ${inMillions(CRUISE_KPH)} kph, is cruising speed, and the second is the limit. The game master sets the distance to a wormhole. Ships cross a system freely, but cannot go between systems unaided.`,
    reason: 'Both speeds can then stand, and no distance to any wormhole is given.',
  },
  {
    id: 'ion-drive',
    title: 'What the drive runs on',
    kind: 'unclear',
    rule: '/setting/space-travel/#the-shape-of-a-ship',
    book: 'The setting describes fusion and a stream of ions. The starship rules describe scoops that gather matter and turn it into energy.',
    choice: 'The drive does both.',
    reason: 'One account says where its fuel comes from, and the other how it pushes.',
  },
  {
    id: 'stop-over-station',
    title: 'The station without a name',
    kind: 'gap',
    rule: '/setting/stations-and-signals/#stop-over-stations',
    book: 'The text that we have has lost its headings here. The names Stellarstation and lifepod can be recovered from other passages, but that of the middle-sized station cannot.',
    choice: 'We call it a stop-over station.',
    reason: 'That describes its job without passing for the author’s own term.',
  },
  {
    id: 'signal-speed',
    title: 'Signals in a wormhole',
    kind: 'unclear',
    rule: '/setting/stations-and-signals/#signals',
    book: `Signals travel at ${inMillions(SIGNAL_MILES_A_MINUTE)} miles a minute, and go down wormholes at their “normal” rate.`,
    choice: `That speed holds within a system. In a wormhole a signal takes ${PER_LIGHT_YEAR.crossingHours} hours a light year, as a ship does.`,
    reason: 'The stated speed is barely above that of light, so a message to Proxima would otherwise take four years.',
  },
  {
    id: 'armed-civilians',
    title: 'Whether civilian ships carry guns',
    kind: 'unclear',
    rule: '/setting/owning-a-ship/#who-owns-a-starship',
    book: 'Most civilian vessels have some defence, yet private ones are hardly ever armed.',
    choice: 'Working traders are armed, and the pleasure craft of the rich are not.',
    reason: 'The unarmed ships are the ones said to stay in patrolled space.',
  },
  {
    id: 'ship-licence',
    title: 'What the licence costs and gives',
    kind: 'unclear',
    rule: '/setting/owning-a-ship/#the-licence',
    book: `The yearly ${SHIP_LICENCE.screeningFee} credits is for the test and the reissue, which could mean one fee or two. No roll is given for the course.`,
    choice: `One fee covers both, and qualifying costs at most ${figure(MOST_TO_QUALIFY)}. Earning the licence needs no roll and grants no skill.`,
    reason: 'It is the plainer reading, and skills are bought with skill points.',
  },
];
