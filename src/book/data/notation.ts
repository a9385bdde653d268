import { type Formula, writeFormula } from '../../dice/formula.ts';

/** Dice as other programs read them, with a plain hyphen: "1D6-2". No dice at all is `null`. */
export const notation = (dice?: Formula): string | null => (dice?.count ? writeFormula(dice).replace('−', '-') : null);
