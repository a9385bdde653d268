/** "2 Jan 2027". Setting up an `Intl.DateTimeFormat` for this would take longer than the rest of the tap. */
export function writeDay(time: number): string {
  const [, month, day, year] = new Date(time).toDateString().split(' ');
  return `${Number(day)} ${month} ${year}`;
}
