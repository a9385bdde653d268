let format: Intl.DateTimeFormat | undefined;

/** "2 Jan 2027". The format is made at first use, because making it is slow. */
export function writeDay(time: number): string {
  format ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
  return format.format(time);
}
