export const untrainedLevel = (stat: number): number => Math.ceil(stat / 2);
