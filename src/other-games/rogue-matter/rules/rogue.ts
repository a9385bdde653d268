/** The object that gives the game its name, as the astronomers first guessed it and as they settled it. */
export const ROGUE = {
  first: { leastSuns: 0.5, mostSuns: 2, lightYears: 10, ofLightSpeed: 0.8, missKm: 1 },
  wakeSuns: 1,
  settled: { suns: 1.1, missTrillionKm: 1, arrives: 'September 2017' },
} as const;
