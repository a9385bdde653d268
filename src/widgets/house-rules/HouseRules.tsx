import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HouseRuleId } from '../../rules/house-rules.ts';
import { HOUSE, writeHouseLink } from '../../saves/house-rules-link.ts';
import { setHouseRules, switchHouseRule, useHouseRules } from '../../state/house-rules.ts';
import { Button } from '../../ui/Button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { useHash } from '../../ui/use-hash.ts';
import { Widget } from '../../ui/Widget.tsx';
import { Offer } from './Offer.tsx';
import './house-rules.css';

export interface Switch {
  readonly id: HouseRuleId;
  readonly name: string;
  /** The rule that holds while it is on. */
  readonly effect: string;
  /** The id of the ruling that it overturns. */
  readonly ruling: string;
}

const LinkPanel = lazy(async () => (await import('../library/LinkPanel.tsx')).LinkPanel);

/** Every switch, and the link that carries the set to a group. */
export function HouseRules({ switches }: { readonly switches: readonly Switch[] }): JSX.Element {
  const rules = useHouseRules();
  const hash = useHash();
  const [way, setWay] = useState<string>();
  const on = switches.filter(({ id }) => rules[id]).map(({ id }) => id);
  const share = (name: string): JSX.Element => (
    <Button pressed={way === name} onClick={() => setWay(way === name ? undefined : name)}>
      {name}
    </Button>
  );
  return (
    <Widget
      title="Your house rules"
      aside={<output name="house-rules">{`${on.length} of ${switches.length} on`}</output>}
    >
      <ul class="house-switches">
        {switches.map(({ id, name, effect, ruling }) => (
          <li>
            <Toggle label={name} value={rules[id] ?? false} onChange={(value) => switchHouseRule(id, value)} />
            <p class="note">
              {effect}{' '}
              <a href={`#ruling-${ruling}`} aria-label={`Standard rule for ${name}`}>
                Standard rule
              </a>
            </p>
          </li>
        ))}
      </ul>
      <div class="actions no-print">
        {share('Share link')}
        {share('QR code')}
        <Button kind="quiet" disabled={on.length === 0} onClick={() => setHouseRules([])}>
          Switch all off
        </Button>
      </div>
      {way && <LinkPanel address={`/reference/rulings/${writeHouseLink(on)}`} qr={way === 'QR code'} />}
      {hash.startsWith(HOUSE) && <Offer hash={hash} switches={switches} rules={rules} />}
    </Widget>
  );
}
