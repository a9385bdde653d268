import { switchHouseRule } from '../../state/house-rules.ts';

/** Answers the switch in a ruling's note. The note is no island: its look follows `<html data-house>`. */
export function flip(tapped: Element): void {
  const id = tapped.closest<HTMLElement>('[data-house-rule]')?.dataset.houseRule;
  if (id) switchHouseRule(id, !document.documentElement.dataset.house?.split(' ').includes(id));
}
