/** Figures from the descriptions of single weapons: lengths in metres, masses in kilograms, speeds in metres a second. */
export const BOLT_ACTION = { speed: 900, length: 1, mass: 5, cost: 145, magazine: { rounds: 20, mass: 0.5, cost: 5 } };

export const SHOTGUN = {
  bore: 18,
  speed: 350,
  grams: 30,
  length: 1,
  mass: 3.75,
  cost: 190,
  reloadRounds: 2,
  magazine: { shells: 10, mass: 0.75, cost: 10, millimetres: [350, 20] },
};

export const SAWED_OFF = { length: 0.6, mass: 2.75, illegalFromLaw: 4 };

export const BODY_PISTOL = { bullets: 4, speed: [500, 600], centimetres: 5, shots: 3 };

export const revolverReload = ({ moving, speedLoader }: { moving: boolean; speedLoader: boolean }): number =>
  (moving ? 2 : 1) / (speedLoader ? 2 : 1);
