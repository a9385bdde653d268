import { writeWorking } from '../../dice/working.ts';
import { figure } from '../../text/format.ts';
import type { Combatant } from './combatants.ts';
import type { Fight } from './fight.ts';
import { describeEnd, describeSeat, pointsOf, rosterOf, statusOf, writeClock } from './status.ts';
import type { Moment, Timeline } from './timeline.ts';

/** The steps of one round that had anything to tell, each with its number in the encounter. */
export interface Chapter {
  readonly title: string;
  readonly entries: { readonly number: number; readonly moment: Moment }[];
}

export function chaptersOf(moments: readonly Moment[]): Chapter[] {
  const chapters: Chapter[] = [];
  moments.forEach((moment, at) => {
    const { round, told } = moment.fight;
    if (told.length === 0) return;
    const title = round > 0 ? `Round ${figure(round)} (${writeClock(round)})` : 'Before the fight';
    if (chapters.at(-1)?.title !== title) chapters.push({ title, entries: [] });
    chapters.at(-1)?.entries.push({ number: at + 1, moment });
  });
  return chapters;
}

/** What one step did, with its working and its dice. */
export function writeMoment({ fight, throws }: Moment): string {
  const lines = fight.told.map(({ text, working }) =>
    working ? `${text} (${working.label}: ${writeWorking(working.terms)})` : text,
  );
  const dice = throws.map(({ label, faces }) => `${label}: ${faces.join(', ')}`).join('; ');
  return [...lines, ...(dice ? [`[${dice}]`] : [])].join(' ');
}

function writeStanding(fight: Fight, each: Combatant): string {
  const { left, full } = pointsOf(each);
  const { ills, notes } = statusOf(each);
  const points = `${figure(left)} of ${full} ${each.kind === 'ship' ? 'hull' : 'hit points'}`;
  return `${each.name} (${each.side}): ${[points, ...ills, describeSeat(fight, each) ?? [], ...notes].flat().join('. ')}.`;
}

/** The whole log in words, ending with how everyone stands. */
export function chronicleOf({
  moments,
  fight,
  fault,
}: Timeline): { readonly title: string; readonly lines: readonly string[] }[] {
  const standing = [describeEnd(fight) ?? [], rosterOf(fight).map(({ each }) => writeStanding(fight, each))].flat();
  return [
    ...chaptersOf(moments).map(({ title, entries }) => ({
      title,
      lines: entries.map(({ moment }) => writeMoment(moment)),
    })),
    ...(fault ? [{ title: 'The log breaks off', lines: [fault] }] : []),
    ...(standing.length > 0 ? [{ title: 'As things stand', lines: standing }] : []),
  ];
}

export const writeLog = (name: string, timeline: Timeline): string =>
  [name, ...chronicleOf(timeline).map(({ title, lines }) => [title, ...lines].join('\n'))].join('\n\n');
