import { count } from './format.ts';

export const HOURS_A_DAY = 24;

/** A span of hours in the unit that reads best: "16 minutes", "30.1 hours", "6 days 10 hours". */
export function writeHours(hours: number): string {
  const seconds = Math.round(hours * 3600);
  if (seconds < 60) return count(seconds, 'second');
  const minutes = Math.round(hours * 60);
  if (minutes < 60) return count(minutes, 'minute');
  if (hours < 2 * HOURS_A_DAY) return count(Math.round(hours * 10) / 10, 'hour');
  const days = count(Math.floor(Math.round(hours) / HOURS_A_DAY), 'day');
  const over = Math.round(hours) % HOURS_A_DAY;
  return over > 0 ? `${days} ${count(over, 'hour')}` : days;
}
