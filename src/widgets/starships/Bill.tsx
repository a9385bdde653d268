import type { JSX } from 'preact';
import { billOf, costOf } from '../../rules/starships/design.ts';
import type { Starship } from '../../rules/starships/starship.ts';
import { capitalise, figure } from '../../text/format.ts';
import { href } from '../../ui/href.ts';
import { Table } from '../../ui/Table.tsx';

export const Bill = ({ ship }: { readonly ship: Starship }): JSX.Element => (
  <Table
    caption="The bill"
    columns={['Item', { figures: 'Credits' }]}
    rows={[
      ...billOf(ship).map(({ label, value, rule }) => ({
        cells: [<a href={href(rule)}>{capitalise(label)}</a>, figure(value)],
      })),
      { cells: ['Total', <b>{figure(costOf(ship))}</b>] },
    ]}
  />
);
