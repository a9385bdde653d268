import type { FunctionComponent } from 'preact';
import { lazy } from '../../ui/lazy.tsx';

export interface TableRollerProps {
  /** Hears which rows the roll picked, by their places in the table. */
  readonly onRows: (rows: readonly number[]) => void;
}

interface TableRoller {
  readonly Roller: FunctionComponent<TableRollerProps>;
  /** It has a control above its button, so it needs a second line kept for it while it loads. */
  readonly tall?: boolean;
}

/**
 * The tables that can be rolled in a result, by their ids. The pages' own widgets are not used, because Astro would
 * write their styles into every page.
 */
export const TABLE_ROLLERS: Readonly<Record<string, TableRoller>> = {
  'hit-location-table': { Roller: lazy(async () => (await import('./LocationRoller.tsx')).LocationRoller), tall: true },
  'critical-table': { Roller: lazy(async () => (await import('./CriticalRoller.tsx')).CriticalRoller), tall: true },
  'scatter-table': { Roller: lazy(async () => (await import('./ScatterRoller.tsx')).ScatterRoller) },
  'malfunction-table': {
    Roller: lazy(async () => (await import('./MalfunctionRoller.tsx')).MalfunctionRoller),
    tall: true,
  },
};
