import { type Term, term, totalOf } from '../../../dice/working.ts';
import { SITUATIONS } from './situations.ts';

const ACTIONS = '/other-games/serena-dawn/personal-combat/#actions';
const AIMING = '/other-games/serena-dawn/personal-combat/#snapshots-and-aiming';
const MODIFIERS = '/other-games/serena-dawn/personal-combat/#modifiers-to-hit';
const DODGING = '/other-games/serena-dawn/personal-combat/#dodging';

export const TO_HIT = {
  aPointMoved: -1,
  changingPosition: -2,
  unready: -4,
  snapshot: -4,
  splitFire: -4,
  aFiring: -2,
  aPointOfStrength: -1,
  worstLight: -9,
} as const;
export const TO_DODGE = { aPointMoved: 1, changingPosition: 2 } as const;
export const ALL_OUT = { attacks: 2, toHit: 2, damage: 2, defences: 2 } as const;

export const DEFENCES = [
  { id: 'dodge', name: 'Dodges' },
  { id: 'all-out', name: 'All-out defence' },
  { id: 'none', name: 'Cannot dodge' },
] as const;

export interface Attack {
  readonly skill: number;
  readonly snapshot: number;
  readonly accuracy: number;
  readonly rateOfFire: number;
  readonly damageDice: number;
  readonly damageAdds: number;
  /** Rounds spent aiming. */
  readonly aimed: number;
  readonly moved: number;
  readonly changedPosition: boolean;
  /** Fired as it is readied, without a Fast Draw success. */
  readonly unready: boolean;
  readonly allOut: 'no' | 'to-hit' | 'damage';
  /** How many targets share the burst, and the shots that are wanted for this one. */
  readonly targets: number;
  readonly share: number;
  /** Which of several firings this is, or 0 for an only one. */
  readonly firing: number;
  readonly light: number;
  readonly strengthShort: number;
  readonly damageLastTurn: number;
  readonly severelyWounded: boolean;
  readonly other: number;
  readonly situations: readonly string[];
  readonly onCritical: 'all-hit' | 'maximum';
}

export interface Target {
  readonly defence: (typeof DEFENCES)[number]['id'];
  readonly dodge: number;
  readonly pd: number;
  readonly dr: number;
  readonly moved: number;
  readonly changedPosition: boolean;
}

export const PLAIN_ATTACK: Attack = {
  skill: 14,
  snapshot: 10,
  accuracy: 3,
  rateOfFire: 10,
  damageDice: 2,
  damageAdds: 1,
  aimed: 0,
  moved: 0,
  changedPosition: false,
  unready: false,
  allOut: 'no',
  targets: 1,
  share: 1,
  firing: 0,
  light: 0,
  strengthShort: 0,
  damageLastTurn: 0,
  severelyWounded: false,
  other: 0,
  situations: [],
  onCritical: 'all-hit',
};

export const PLAIN_TARGET: Target = { defence: 'dodge', dodge: 9, pd: 2, dr: 5, moved: 0, changedPosition: false };

const splits = ({ targets, rateOfFire }: Attack): boolean => Math.min(targets, rateOfFire) > 1;

/** The most shots that one target can have, when each of the others needs one. */
export const mostShots = ({ rateOfFire, targets }: Attack): number => Math.max(1, rateOfFire - (targets - 1));

export const shotsOf = (attack: Attack): number =>
  splits(attack) ? Math.min(attack.share, mostShots(attack)) : attack.rateOfFire;

export function attackTerms(attack: Attack, target: Target): Term[] {
  const { skill, aimed } = attack;
  const adjusted = [
    attack.severelyWounded ? term(Math.floor(skill / 2), 'half skill', MODIFIERS) : term(skill, 'skill', MODIFIERS),
    term(aimed > 0 ? attack.accuracy + aimed - 1 : 0, 'aim', AIMING),
    term(attack.moved * TO_HIT.aPointMoved, 'moving', ACTIONS),
    term(attack.changedPosition ? TO_HIT.changingPosition : 0, 'changing position', ACTIONS),
    term(attack.unready ? TO_HIT.unready : 0, 'readying', ACTIONS),
    term(attack.allOut === 'to-hit' ? ALL_OUT.toHit : 0, 'all-out attack', ACTIONS),
    term(splits(attack) ? TO_HIT.splitFire : 0, 'split fire', '/other-games/serena-dawn/personal-combat/#bursts'),
    term(attack.firing * TO_HIT.aFiring, 'multiple firing', MODIFIERS),
    term(target.moved * TO_HIT.aPointMoved, 'target moving', MODIFIERS),
    term(attack.light, 'bad light', MODIFIERS),
    term(attack.strengthShort * TO_HIT.aPointOfStrength, 'too weak', MODIFIERS),
    term(-Math.floor(attack.damageLastTurn / 2), 'wounded', MODIFIERS),
    ...SITUATIONS.filter(({ id }) => attack.situations.includes(id)).map(({ modifier, name }) =>
      term(modifier, name.toLowerCase(), MODIFIERS),
    ),
    term(attack.other, 'other', MODIFIERS),
  ];
  const hurried = aimed === 0 && attack.snapshot >= totalOf(adjusted);
  return [...adjusted, term(hurried ? TO_HIT.snapshot : 0, 'snapshot', AIMING)];
}

export function dodgeTerms({ defence, dodge, pd, moved, changedPosition }: Target): Term[] {
  const armour = term(pd, 'PD', DODGING);
  if (defence === 'none') return [armour];
  return [
    term(dodge, 'Dodge', DODGING),
    armour,
    term(moved * TO_DODGE.aPointMoved, 'moving', ACTIONS),
    term(changedPosition ? TO_DODGE.changingPosition : 0, 'changing position', ACTIONS),
  ];
}
