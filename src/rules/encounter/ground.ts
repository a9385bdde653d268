import { attack } from './attacks.ts';
import { aim, firstAid, reload } from './deeds.ts';
import type { Handlers } from './fight.ts';

/** What a reducer needs for a fight with people in it. */
export const GROUND: Pick<Handlers, 'attack' | 'aim' | 'reload' | 'first-aid'> = {
  attack,
  aim,
  reload,
  'first-aid': firstAid,
};
