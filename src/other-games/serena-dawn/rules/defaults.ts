import { type Term, term, totalOf } from '../../../dice/working.ts';
import { SKILLS, type Skill } from './skill-list.ts';

const DEFAULTS = '/other-games/serena-dawn/skills/#defaults';

export const ATTRIBUTES = ['ST', 'DX', 'IQ', 'HT', 'Vision'] as const;
export const MEDICAL_SKILLS: readonly string[] = ['Diagnosis', 'First Aid', 'Physician', 'Surgery'];

export interface Learner {
  readonly attributes: Readonly<Record<(typeof ATTRIBUTES)[number], number>>;
  readonly known: readonly { readonly id: string; readonly level: number }[];
}

const FAMILIES: Readonly<Record<string, (name: string) => boolean>> = {
  'any weapon': (name) => name.startsWith('Weapons:'),
  'other Piloting': (name) => name.startsWith('Piloting:'),
  'any medical': (name) => MEDICAL_SKILLS.includes(name),
};

export const skillName = (id: string): string => SKILLS.find((skill) => skill.id === id)?.name ?? id;

/** The working of a character's best level in a skill, or undefined if they cannot attempt it. */
export function bestLevel(skill: Skill, { attributes, known }: Learner): Term[] | undefined {
  const levels = [
    ...ATTRIBUTES.map((name) => ({ name, level: attributes[name] })),
    ...known.map(({ id, level }) => ({ name: skillName(id), level })),
  ];
  const trained = known.filter(({ id }) => id === skill.id).map(({ level }) => [term(level, 'trained', DEFAULTS)]);
  const untrained = Object.entries(skill.defaults).flatMap(([from, penalty]) =>
    levels
      .filter(({ name }) => FAMILIES[from]?.(name) ?? name === from)
      .map(({ name, level }) => [term(level, name, DEFAULTS), term(penalty, 'default', DEFAULTS)]),
  );
  return [...trained, ...untrained].sort((a, b) => totalOf(b) - totalOf(a))[0];
}
