import { type ColumnRoll, writeColumn, writeFace } from '../rules/resolution.ts';

export function describeColumnRoll({ total, face, colour }: ColumnRoll): string {
  const rolled = `${writeFace(face)} on column ${writeColumn(total)}`;
  if (colour === 'chart') return `${rolled}: read your chart`;
  return `${rolled}: ${colour === 'red' ? 'Red, an exceptional success' : 'Black, a critical failure'}`;
}
