import type { HouseRules } from '../house-rules.ts';
import { realHitPoints, type Vitals } from './health.ts';
import { levelAt, type WoundLevel } from './hit-points.ts';

/** Days to regain one hit point in hospital, by the wound level before it is regained. */
export const HOSPITAL_DAYS = { flesh: 1, 'badly-wounded': 3, 'potentially-fatal': 7 } as const;
/** The quicker Badly Wounded rate, for a patient who has come up through intensive care. */
export const AFTER_INTENSIVE_CARE_DAYS = 2;
/** Days for a Flesh Wound to regain one hit point unaided. */
export const NATURAL_DAYS = 3;
/** Days for a worse wound to lose one hit point outside hospital. */
export const DECLINE_DAYS = 2;
export const STUN_PER_HOUR = 2;

export const CARES = [
  { id: 'hospital', name: 'Hospital' },
  { id: 'portable', name: 'Portable centre' },
  { id: 'none', name: 'No care' },
] as const;

export type Care = (typeof CARES)[number]['id'];

/** A day on which hit points change, and what they then stand at. */
export interface Stage {
  readonly day: number;
  readonly left: number;
  readonly level: WoundLevel;
}

export interface Recovery {
  /** From day 0, with one stage for each hit point gained or lost. */
  readonly stages: readonly Stage[];
  readonly days: number;
  /** `held` is neither better nor worse; `dying` means that the death clock starts on the last day. */
  readonly ending: 'healed' | 'held' | 'dying' | 'dead';
}

/** How real damage mends or worsens, for a patient who has been stabilised if that was needed. */
export function recovery(patient: Vitals, care: Care, rules: HouseRules): Recovery {
  const stageAt = (day: number, left: number): Stage => ({ day, left, level: levelAt(left, patient.st) });
  let now = stageAt(0, realHitPoints(patient));
  const stages = [now];
  const quicker = now.level.id === 'potentially-fatal' && !rules.slowRecovery;
  const ended = (ending: Recovery['ending']): Recovery => ({ stages, days: now.day, ending });
  if (patient.health.expired) return ended('dead');

  for (;;) {
    const { id } = now.level;
    if (id === 'unhurt' || id === 'dead') return ended(id === 'dead' ? 'dead' : 'healed');
    if (care === 'hospital') {
      const days = quicker && id === 'badly-wounded' ? AFTER_INTENSIVE_CARE_DAYS : HOSPITAL_DAYS[id];
      now = stageAt(now.day + days, now.left + 1);
    } else if (id === 'flesh') now = stageAt(now.day + NATURAL_DAYS, now.left + 1);
    else if (care === 'portable') return ended('held');
    else if (now.day > 0 && id === 'potentially-fatal') return ended('dying');
    else now = stageAt(now.day + DECLINE_DAYS, now.left - 1);
    stages.push(now);
  }
}

export interface Spell {
  readonly level: WoundLevel;
  readonly days: number;
}

/** The first stage at each wound level that a recovery passes through. */
export const turningPoints = (stages: readonly Stage[]): Stage[] =>
  stages.filter(({ level }, at) => level !== stages[at - 1]?.level);

/** How long a recovery stays at each wound level, in order. */
export function daysByLevel({ stages, days }: Recovery): Spell[] {
  const turns = turningPoints(stages);
  return turns
    .map(({ level, day }, at) => ({ level, days: (turns[at + 1]?.day ?? days) - day }))
    .filter((spell) => spell.days > 0);
}

/** Whole hours for stun to wear off, counted from waking. */
export const stunHours = (stun: number): number => Math.ceil(stun / STUN_PER_HOUR);
