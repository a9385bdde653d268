import { HOUSE_RULE_IDS, type HouseRuleId } from '../rules/house-rules.ts';
import { accept, type Reading, refuse } from '../text/reading.ts';

export const HOUSE = '#house=';

/** "#house=boughtMelee.slowRecovery.end". The last word shows that the link arrived whole. */
export const writeHouseLink = (ids: readonly string[]): string => HOUSE + [...ids, 'end'].join('.');

export function readHouseLink(fragment: string): Reading<HouseRuleId[]> {
  const [, whole] = /^((?:\w+\.)*)end\b/.exec(fragment.slice(HOUSE.length, 1000)) ?? [];
  if (whole === undefined)
    return refuse('This link is incomplete, so your house rules have not changed. Ask for it again.');
  const words = new Set(whole.split('.').slice(0, -1));
  const ids = HOUSE_RULE_IDS.filter((id) => words.has(id));
  return ids.length === words.size
    ? accept(ids)
    : refuse('This link names a house rule that this site does not have, so your house rules have not changed.');
}
