import type { ComponentChildren, JSX } from 'preact';
import { type Character, nameOf } from '../../rules/character/character.ts';
import { EXAMPLE_CHARACTER } from '../../rules/character/example.ts';
import { showingYours } from '../../state/showing-yours.ts';
import { href } from '../../ui/href.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { Widget } from '../../ui/Widget.tsx';
import { useActiveCharacter, useReaderCharacter } from './use-reader-character.ts';
import './yours.css';

interface Props {
  readonly title: string;
  readonly example?: Character;
  /** It must be of one height whoever the character is, or the page will shift as the reader's own loads. */
  readonly children: (character: Character) => ComponentChildren;
}

/** What a rule means for the reader's character, or for ours until they have one. */
export function Yours({ title, example = EXAMPLE_CHARACTER, children }: Props): JSX.Element {
  const active = useActiveCharacter();
  const own = useReaderCharacter();
  const character = own ?? example;
  return (
    <Widget title={title} class="yours">
      <div class="yours-who">
        <p>
          <b>{nameOf(character)}</b>
          <small>{own ? 'Your character' : 'Our example'}</small>
        </p>
        <div class="no-print">
          {active ? (
            <Toggle
              label="Use mine"
              value={Boolean(own)}
              onChange={(on) => {
                showingYours.value = on;
              }}
            />
          ) : (
            <a href={href('/tools/character/')}>Make yours</a>
          )}
        </div>
      </div>
      {children(character)}
    </Widget>
  );
}
