import { figure } from '../../text/format.ts';

/** The three numbers on a sheet. */
export interface HitPoints {
  readonly full: number;
  /** At this or less, a character is Badly Wounded. */
  readonly badly: number;
  /** The lowest that a character can go and live. */
  readonly lowest: number;
}

export const hitPoints = (st: number): HitPoints => ({ full: st * 2, badly: st, lowest: -Math.ceil(st / 2) });

/** "10/5/-3", with the hyphen that the book prints. */
export function writeHitPoints(st: number): string {
  const { full, badly, lowest } = hitPoints(st);
  return `${full}/${badly}/${lowest}`;
}

/** From best to worst. Those past Badly Wounded cannot act, and keep its penalty only so that no sum has a hole. */
export const WOUND_LEVELS = [
  { id: 'unhurt', name: 'Unhurt', penalty: 0 },
  { id: 'flesh', name: 'Flesh Wound', penalty: -2 },
  { id: 'badly-wounded', name: 'Badly Wounded', penalty: -4 },
  { id: 'potentially-fatal', name: 'Potentially Fatal', penalty: -4 },
  { id: 'dead', name: 'Dead', penalty: -4 },
] as const;

export type WoundLevel = (typeof WOUND_LEVELS)[number];
export type WoundLevelId = WoundLevel['id'];

const BY_ID = Object.fromEntries(WOUND_LEVELS.map((level) => [level.id, level]));

export const woundLevel = (id: WoundLevelId): WoundLevel => BY_ID[id] as WoundLevel;

/** The wound level of someone with this many hit points left. */
export function levelAt(left: number, st: number): WoundLevel {
  const { full, badly, lowest } = hitPoints(st);
  if (left >= full) return woundLevel('unhurt');
  if (left > badly) return woundLevel('flesh');
  if (left > 0) return woundLevel('badly-wounded');
  return woundLevel(left >= lowest ? 'potentially-fatal' : 'dead');
}

/** One box of a wound track. */
export interface TrackStep {
  readonly damage: number;
  readonly left: number;
  readonly level: WoundLevel;
}

/** Every step from unhurt down to the first that kills. */
export function woundTrack(st: number): TrackStep[] {
  const { full, lowest } = hitPoints(st);
  return Array.from({ length: full - lowest + 2 }, (_, damage) => ({
    damage,
    left: full - damage,
    level: levelAt(full - damage, st),
  }));
}

/** The total damage that means this level, in words: "5 to 9", "14 or more". */
export function writeDamageSpan(id: WoundLevelId, st: number): string {
  const span = woundTrack(st).flatMap(({ damage, level }) => (level.id === id ? figure(damage) : []));
  if (id === 'dead') return `${span[0]} or more`;
  return span.length > 1 ? `${span[0]} to ${span.at(-1)}` : (span[0] ?? 'none');
}
