import type { Outcome } from '../../../dice/odds.ts';

/** Chances are exact to this many parts in one. Rounding to it clears the floating-point noise beneath. */
const PRECISION = 1e11;
/** Places on the circle for each point needed, and the most that the next power to wrap round it can add. */
const PLACES_PER_POINT = 4;
const WRAP = 1e-12;
const NEGLIGIBLE = 1e-16;

/**
 * The chance of each number of checks that it takes to gather `needed` points, fewest first.
 *
 * It gives what `follow` would, but a long build has millions of running totals to follow, so it skips them. Write one
 * check as the polynomial p(x) = Σ chance · x^points. The chance that check n finishes the build is then the coefficient
 * of x^(needed − 1) in p^(n − 1) · (1 − p) / (1 − x), and a coefficient is an average over a circle of complex x (Cauchy's
 * formula). The longer the build, the fewer places on the circle matter.
 */
export function checksOdds(needed: number, yields: readonly Outcome<number>[]): Outcome<number>[] {
  const values = yields.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (most <= 0) throw new RangeError('These checks can never yield a point');
  const highestFirst = new Float64Array(most - least + 1);
  for (const { value, chance } of yields) highestFirst[most - value] = chance;

  const fewest = Math.ceil(needed / most);
  const places = PLACES_PER_POINT * needed;
  const radius = WRAP ** (1 / places);
  const [lift, scale] = [radius ** least, 2 / places / radius ** (needed - 1)];
  // Both limits are on squared lengths.
  const tooSmall = (NEGLIGIBLE / radius ** (1 - needed)) ** (2 / (fewest - 1));
  // |p| is at most `steps` / |1 − x|, so nothing matters once x is this far from 1.
  const steps = [...highestFirst, 0].reduce(
    (sum, chance, at) => sum + Math.abs(chance - (highestFirst[at - 1] ?? 0)),
    0,
  );
  const tooFar = steps ** 2 / tooSmall;
  const chances: number[] = [];

  // The lower half of the circle mirrors the upper, hence the 2 in `scale`.
  for (let place = 0.5; place < places / 2; place++) {
    const angle = (2 * Math.PI * place) / places;
    const xRe = radius * Math.cos(angle);
    const xIm = radius * Math.sin(angle);
    if ((1 - xRe) ** 2 + xIm ** 2 > tooFar) break;
    let re = 0;
    let im = 0;
    for (let at = 0; at < highestFirst.length; at++) {
      const next = re * xRe - im * xIm + (highestFirst[at] as number);
      im = re * xIm + im * xRe;
      re = next;
    }
    const squared = (re * re + im * im) * lift * lift;
    if (squared < tooSmall) continue;

    const pSize = Math.sqrt(squared);
    const pAngle = Math.atan2(im, re) + least * angle;
    const pRe = pSize * Math.cos(pAngle);
    const pIm = pSize * Math.sin(pAngle);
    let size = (scale * pSize ** (fewest - 1) * Math.hypot(1 - pRe, pIm)) / Math.hypot(1 - xRe, xIm);
    const turn = pAngle * (fewest - 1) + Math.atan2(-pIm, 1 - pRe) - Math.atan2(-xIm, 1 - xRe) - angle * (needed - 1);
    re = size * Math.cos(turn);
    im = size * Math.sin(turn);
    for (let extra = 0; size > NEGLIGIBLE; extra++, size *= pSize) {
      chances[extra] = (chances[extra] ?? 0) + re;
      const next = re * pRe - im * pIm;
      im = re * pIm + im * pRe;
      re = next;
    }
  }
  return chances
    .map((chance, extra) => ({ value: fewest + extra, chance: Math.round(chance * PRECISION) / PRECISION }))
    .filter(({ chance }) => chance > 0);
}
