/** The races to which the house rules give a language and fields of mentalism. */
export const RACES = ['Dralasite', 'Human', 'Sathar', 'Saurian', 'Vrusk', 'Yazirian'] as const;

export type Race = (typeof RACES)[number];
