import type { JSX } from 'preact';
import type { Crewman } from '../../rules/encounter/actions.ts';
import { LIMITS, MOST } from '../../rules/encounter/limits.ts';
import { crewmanOf } from '../../rules/encounter/recruits.ts';
import { AVERAGE_LEVEL, averageHand } from '../../rules/starships/crew.ts';
import { HELM } from '../../rules/starships/vessel.ts';
import { list } from '../../text/format.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Select } from '../../ui/Select.tsx';
import { useForm } from '../../ui/use-form.ts';
import { useCast } from '../attack/use-cast.ts';
import { useFleet } from '../starships/use-fleet.ts';
import { Enlist } from './Enlist.tsx';
import { usePick } from './use-pick.ts';
import type { TrackerProps } from './use-tracker.ts';

const UNNAMED = { id: '', name: 'One of the crew' };

export function AddShip({ tracker }: TrackerProps): JSX.Element {
  const fleet = useFleet();
  const cast = useCast();
  const [ship, picker] = usePick(fleet.options, fleet.own);
  const { values, bind } = useForm({ gunners: 2, level: AVERAGE_LEVEL as number, posts: [] as readonly string[] });
  const posts = Array.from({ length: values.gunners + 1 }, (_, at) => (at === HELM ? 'Helmsman' : `Gunner ${at}`));
  const crew = posts.map((post, at): Crewman => {
    const member = cast.find(({ id }) => id === values.posts[at]);
    const skill = at === HELM ? 'starship-helmsman' : 'starship-weapons';
    return member
      ? crewmanOf(member.character, skill, tracker.fight.rules, member.source)
      : averageHand(post, values.level);
  });
  const unskilled = crew.flatMap(({ name, level }) => (level === 0 ? name : []));
  return (
    <>
      <Select label="Design" {...picker} />
      <div class="pair">
        <NumberField label="Gunners" min={0} max={MOST.crew - 1} {...bind('gunners')} />
        <NumberField label="Crew’s skill" {...LIMITS.level} {...bind('level')} />
        {posts.map((post, at) => (
          <Select
            label={post}
            options={[UNNAMED, ...cast]}
            value={values.posts[at] ?? UNNAMED.id}
            onChange={(id) =>
              bind('posts').onChange(posts.map((_, each) => (each === at ? id : (values.posts[each] ?? UNNAMED.id))))
            }
          />
        ))}
      </div>
      {unskilled.length > 0 && <p class="note">No skill for the post: {list(unskilled)}.</p>}
      <Enlist tracker={tracker} recruit={ship && { kind: 'ship', design: fleet.ship(ship.id), crew }} />
    </>
  );
}
