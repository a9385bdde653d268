export interface Situation {
  readonly id: string;
  readonly name: string;
  readonly group: (typeof SITUATION_GROUPS)[number];
  readonly modifier: number;
}

export const SITUATION_GROUPS = ['Attacker', 'Weapon', 'Target', 'Range and scale'] as const;

const group = (of: Situation['group'], modifiers: Readonly<Record<string, number>>): Situation[] =>
  Object.entries(modifiers).map(([name, modifier]) => ({
    id: name.toLowerCase().replace(/\W+/g, '-'),
    name,
    group: of,
    modifier,
  }));

export const SITUATIONS: readonly Situation[] = [
  ...group('Attacker', {
    'Bad footing': -2,
    'Unstable ground': -2,
    'Strange position': -2,
    Crouching: -2,
    Sitting: -2,
    'One eye': -2,
    'Burning clothes': -2,
    Crawling: -4,
    'Popping up from cover': -4,
    Swimming: -6,
    Blind: -6,
    'Knocked down earlier': -8,
    'Suddenly blinded': -10,
  }),
  ...group('Weapon', {
    Braced: 1,
    'Off hand': -4,
    'A weapon in each hand': -4,
    'Two-hander in one hand': -4,
    'Unfamiliar weapon': -4,
  }),
  ...group('Target', {
    'Target crouching': -2,
    'Target in light cover': -3,
    'Target prone': -4,
    'Target half exposed': -4,
    'Only shoulders showing': -4,
    'Only head showing': -5,
    'Shooting at a weapon': -5,
    'Target lying behind cover': -7,
    'Target behind another person': -7,
  }),
  ...group('Range and scale', {
    'Half-damage range': -4,
    'Maximum range': -8,
    'Person firing at a ship': 5,
    'Ship firing at a person': -10,
  }),
];
