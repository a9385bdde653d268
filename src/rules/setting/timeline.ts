/** The dated events of the setting, in order. */
export const YEARS = {
  firstBases: 2110,
  mergerAgreed: 2120,
  isecaFounded: 2125,
  ionDrive: 2150,
  plutoLandings: 2200,
  energyWeapons: 2250,
  wormholeTheory: 2260,
  iceAge: 2310,
  firstWormhole: 2340,
  proximaWormhole: 2390,
  proximaSurvey: 2410,
  exodusBegins: 2430,
  exodusEnds: 2600,
  independenceRefused: 2700,
  terrorism: 2740,
  newExpansion: 2750,
} as const;

export const PRESENT_YEAR = YEARS.newExpansion;

export const yearsAgo = (year: number): number => PRESENT_YEAR - year;
