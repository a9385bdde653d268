import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { afterShots, reloaded, shotsInHand } from '../../rules/character/ammunition.ts';
import type { Weapon, WeaponId } from '../../rules/combat/weapons.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { useAwake } from '../../ui/use-awake.ts';
import { useCharacterDraft } from '../character/use-character-draft.ts';
import { BlankSheet } from './BlankSheet.tsx';
import { type Play, Sheet } from './Sheet.tsx';
import { useSheetRolls } from './use-sheet-rolls.tsx';

const SheetAttack = lazy(async () => (await import('./SheetAttack.tsx')).SheetAttack);
const SheetHits = lazy(async () => (await import('./SheetHits.tsx')).SheetHits);

/** The draft's sheet, to roll from, mark and print. */
export function PlayableSheet(): JSX.Element {
  const { value, record, change } = useCharacterDraft();
  const rules = useHouseRules();
  const [drawn, setDrawn] = useState<Weapon>();
  // Quick start puts one character after another in the same record.
  const whose = `${record?.id} ${value.name}`;
  useLayoutEffect(() => setDrawn(undefined), [whose]);
  const [blank, setBlank] = useState(false);
  useLayoutEffect(() => {
    if (!blank) return;
    addEventListener('afterprint', () => setBlank(false), { once: true });
    print();
  }, [blank]);

  const play: Play = {
    ...useSheetRolls(value, rules, whose),
    onHealth: (health) => change({ health }),
    hits: (
      <div class="sheet-hits no-print">
        <Fold title="Take a hit" hint="or count the rounds">
          <SheetHits />
        </Fold>
      </div>
    ),
    attack: (arm) => (
      <Button
        label={`Attack: ${arm.name}`}
        pressed={arm === drawn}
        onClick={() => setDrawn(arm === drawn ? undefined : arm)}
      >
        {arm.name}
      </Button>
    ),
    ammunition: (arm) => (
      <span class="no-print">
        <Button
          kind="quiet"
          label={`Use 1: ${arm.name}`}
          disabled={!shotsInHand(value, arm)}
          onClick={() => change((now) => afterShots(now, arm, 1))}
        >
          Use 1
        </Button>
        {arm.ammo && (
          <Button
            kind="quiet"
            label={`Reload ${arm.name}`}
            disabled={shotsInHand(value, arm) === arm.ammo}
            onClick={() => change((now) => reloaded(now, arm))}
          >
            Reload
          </Button>
        )}
      </span>
    ),
    resolver: drawn && <SheetAttack weaponId={drawn.id as WeaponId} />,
  };
  // Until it wakes, the sheet is not yet the reader's, so it must not take over the printed page.
  return (
    <Unhurried
      as="section"
      class={useAwake() ? 'sheet-desk' : 'sheet-desk asleep'}
      aria-label="Character sheet"
      data-pagefind-ignore
    >
      <div class="actions no-print">
        <Button kind="primary" onClick={() => (blank ? setBlank(false) : print())}>
          {blank ? 'Back to your sheet' : 'Print this sheet'}
        </Button>
        <Button kind="quiet" onClick={() => (blank ? print() : setBlank(true))}>
          Print a blank one
        </Button>
      </div>
      {blank ? <BlankSheet rules={rules} /> : <Sheet character={value} rules={rules} play={play} />}
    </Unhurried>
  );
}
