/** What only an encounter with someone in it needs. It is one `import()`, so that the fight appears all at once. */
export { act, refusalOf } from '../../rules/encounter/reducer.ts';
export { timelineOf } from '../../rules/encounter/timeline.ts';
export { Roster } from './Roster.tsx';
export { TurnCard } from './TurnCard.tsx';
