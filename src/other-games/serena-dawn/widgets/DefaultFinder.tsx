import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Term, totalOf } from '../../../dice/working.ts';
import type { Kind } from '../../../saves/envelope.ts';
import { whole } from '../../../saves/whole.ts';
import { useDraft } from '../../../state/draft.ts';
import { count, figure, list } from '../../../text/format.ts';
import { plain } from '../../../text/reading.ts';
import { Button } from '../../../ui/Button.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Table } from '../../../ui/Table.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Widget } from '../../../ui/Widget.tsx';
import { binder } from '../../binder.ts';
import { DraftBar } from '../../DraftBar.tsx';
import { ATTRIBUTES, bestLevel, type Learner, skillName } from '../rules/defaults.ts';
import { SKILLS } from '../rules/skill-list.ts';

type Named = Learner & { readonly name: string };

const LEVEL = { min: 1, max: 40 } as const;
const MOST_ROWS = 7;
const FIRST_LEVEL = 12;

const LEARNER: Kind<Named> = {
  id: 'serena-dawn/skills',
  schema: v.object({
    name: v.string(),
    attributes: v.object(v.entriesFromList(ATTRIBUTES, whole(LEVEL))),
    known: v.array(v.object({ id: v.string(), level: whole(LEVEL) })),
  }) as v.GenericSchema<Named, unknown>,
};

const EXAMPLE: Named = {
  name: 'Serena Dawn character',
  attributes: { ST: 10, DX: 11, IQ: 12, HT: 10, Vision: 12 },
  known: [{ id: 'geology', level: 14 }],
};

function writeSource([from, penalty]: readonly Term[] = []): string {
  if (!from) return 'Needs training';
  return penalty ? `${from.label}${figure(penalty.value)}` : 'Training';
}

export function DefaultFinder(): JSX.Element {
  const draft = useDraft(LEARNER, EXAMPLE);
  const learner = draft.value;
  const { attributes, known } = learner;
  const [query, setQuery] = useState('');
  const [adding, setAdding] = useState('');
  const add = (): void => {
    draft.change({ known: [...known, { id: adding, level: FIRST_LEVEL }] });
    setAdding('');
  };
  const bind = binder(attributes, (changes) => draft.change({ attributes: { ...attributes, ...changes } }));

  const words = plain(query).split(/[\s:-]+/);
  const found = SKILLS.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)))
    .map((skill) => ({ skill, terms: bestLevel(skill, learner) }))
    .map((each) => ({ ...each, level: each.terms ? totalOf(each.terms) : -LEVEL.max }))
    .sort((a, b) => b.level - a.level);
  const unknown = SKILLS.filter((skill) => !known.some(({ id }) => id === skill.id));

  return (
    <Widget title="Skill default finder">
      <TextField label="Find a skill" placeholder="Prospecting" value={query} onChange={setQuery} />
      <Table
        caption="Your best levels"
        columns={['Skill', { figures: 'Level' }, 'From']}
        rows={found.slice(0, MOST_ROWS).map(({ skill, terms, level }) => ({
          cells: [
            skill.name,
            <output name={skill.id} aria-live="off">
              {terms ? figure(level) : '–'}
            </output>,
            writeSource(terms),
          ],
        }))}
      />
      <output class="note" name="found">
        {found.length > MOST_ROWS
          ? `The best ${MOST_ROWS} of ${found.length}. Type part of a name to find another.`
          : `${count(found.length, 'skill')} found.`}
      </output>
      <div class="fields">
        {ATTRIBUTES.map((name) => (
          <NumberField label={name} {...LEVEL} {...bind(name)} />
        ))}
      </div>
      <Fold title="Trained skills" hint={list(known.map(({ id, level }) => `${skillName(id)} ${level}`))}>
        {known.map((skill) => (
          <div class="fields" key={skill.id}>
            <NumberField
              label={skillName(skill.id)}
              {...LEVEL}
              value={skill.level}
              onChange={(level) =>
                draft.change({ known: known.map((each) => (each === skill ? { ...each, level } : each)) })
              }
            />
            <Button
              kind="quiet"
              label={`Remove ${skillName(skill.id)}`}
              onClick={() => draft.change({ known: known.filter((each) => each !== skill) })}
            >
              Remove
            </Button>
          </div>
        ))}
        <Select
          label="Another skill"
          options={[{ id: '', name: 'Choose…' }, ...unknown]}
          value={adding}
          onChange={setAdding}
        />
        <Button disabled={!adding} onClick={add}>
          Add it
        </Button>
      </Fold>
      <DraftBar draft={draft} noun="character" />
    </Widget>
  );
}
