import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Action, Verb } from '../../rules/encounter/actions.ts';
import { type HeavyVerb, type Reducer, reducerOf } from '../../rules/encounter/reducer.ts';

interface Parts {
  readonly ground: typeof import('./ground-part.ts');
  readonly space: typeof import('./space-part.ts');
  readonly overrule: typeof import('./overrule-part.ts');
}

export type Part = keyof Parts;

const LOADERS: { readonly [P in Part]: () => Promise<Parts[P]> } = {
  ground: () => import('./ground-part.ts'),
  space: () => import('./space-part.ts'),
  overrule: () => import('./overrule-part.ts'),
};

const HOMES: Readonly<Record<HeavyVerb, Part> & Partial<Record<Verb, Part>>> = {
  attack: 'ground',
  aim: 'ground',
  reload: 'ground',
  'first-aid': 'ground',
  fire: 'space',
  position: 'space',
  'crew-aid': 'space',
  relieve: 'space',
  overrule: 'overrule',
};

/** The rules and forms that only some fights need, as far as they have been fetched. */
export const parts: Signal<Partial<Parts>> = signal({});

export const reducer: ReadonlySignal<Reducer> = computed(() =>
  reducerOf(Object.assign({}, ...Object.values(parts.value).map(({ handlers }) => handlers))),
);

/** A recruit's part is fetched as they join, so that no turn waits for it. */
const partFor = (action: Action): Part | undefined =>
  action.do === 'add' ? (action.recruit.kind === 'ship' ? 'space' : 'ground') : HOMES[action.do];

export const missingParts = (actions: readonly Action[]): Part[] =>
  [...new Set(actions.map(partFor))].flatMap((part) => (part && !parts.value[part] ? part : []));

export async function loadParts(wanted: readonly Part[]): Promise<void> {
  const loaded = await Promise.all(wanted.map(async (part) => [part, await LOADERS[part]()]));
  parts.value = { ...parts.value, ...Object.fromEntries(loaded) };
}
