export const ROUND_SECONDS = 5;

export const secondsOf = (rounds: number): number => rounds * ROUND_SECONDS;
