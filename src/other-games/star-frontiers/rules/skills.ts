/** Experience points for each of a skill's first levels. Later levels cost what the base game says. */
export const SKILL_COST = { levels: 2, professional: 3, other: 6 } as const;

const ALPHA_DAWN_LEVELS = [0, 1, 1, 2, 3, 4, 5, 6, 6];

export const TOP_LEVEL = ALPHA_DAWN_LEVELS.length - 1;

/** A Zebulon's Guide level as an Alpha Dawn one. */
export const alphaDawnLevel = (level: number): number => ALPHA_DAWN_LEVELS[Math.min(level, TOP_LEVEL)] ?? 0;

/** One column for each doubling of the usual time. */
export const extraTimeShift = (multiple: number): number => Math.floor(Math.log2(Math.max(1, multiple)));

/** Levels by the name of the skill. */
export type Levels = Readonly<Record<string, number>>;
