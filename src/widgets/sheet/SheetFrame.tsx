import type { ComponentChildren, JSX } from 'preact';
import { type Character, DETAILS, nameOf } from '../../rules/character/character.ts';
import { DIFFICULTIES } from '../../rules/core/difficulty.ts';
import { SKILL_DIE } from '../../rules/core/skill-roll.ts';
import { signedRange } from '../../text/format.ts';
import { Unhurried } from '../../ui/Unhurried.tsx';
import './sheet.css';
import './sheet-print.css';

interface Props {
  /** Without one, every line is left for a pencil. */
  readonly character?: Character;
  readonly children: ComponentChildren;
}

/** The head and foot of a character sheet. On screen, a line with nothing on it is left out. */
export const SheetFrame = ({ character, children }: Props): JSX.Element => (
  <div class={character ? 'sheet' : 'sheet blank'} data-pagefind-ignore>
    <div class="sheet-head">
      <p class="kicker">
        Character sheet <span>Lazarus</span>
      </p>
      <p class="sheet-name">{character ? nameOf(character) : <small>Name</small>}</p>
      <dl>
        {DETAILS.map(({ id, name }) => (
          <div class={character?.[id].trim() ? id : `${id} on-paper`}>
            <dt>{name}</dt>
            <dd>{character?.[id]}</dd>
          </div>
        ))}
      </dl>
    </div>
    {children}
    <p class="sheet-foot on-paper">
      <b>Roll D{SKILL_DIE.sides} at or under your level.</b>{' '}
      {DIFFICULTIES.map(({ name, from, to }) => `${name} ${signedRange(from, to)}`).join(' · ')}
      <br />
      Lazarus is a game by Jonathan Hicks. This sheet is unofficial.
    </p>
  </div>
);

export const Box = ({
  title,
  kind,
  children,
}: {
  readonly title: string;
  readonly kind: string;
  readonly children: ComponentChildren;
}): JSX.Element => (
  <Unhurried class={`sheet-box ${kind}`}>
    <p class="caption">{title}</p>
    {children}
  </Unhurried>
);

/** Ruled lines for a pencil. */
export const Rules = ({ lines }: { readonly lines: number }): JSX.Element => (
  <div class="sheet-rules on-paper">
    {Array.from({ length: lines }, () => (
      <i />
    ))}
  </div>
);
