import { useMemo } from 'preact/hooks';
import { BLANK_CHARACTER, type Character } from '../../rules/character/character.ts';
import { KIND } from '../../saves/character-schema.ts';
import { type Draft, useDraft } from '../../state/draft.ts';
import { useHouseRules } from '../../state/house-rules.ts';

/** The character being built, on every page. A new one starts under the house rules that are on at that moment. */
export function useCharacterDraft(): Draft<Character> {
  const houseRules = useHouseRules();
  return useDraft(
    KIND,
    useMemo(() => ({ ...BLANK_CHARACTER, houseRules }), [houseRules]),
  );
}
