import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { afterShots, shotsInHand } from '../../rules/character/ammunition.ts';
import { fighterOf } from '../../rules/combat/fighter-of.ts';
import type { WeaponId } from '../../rules/combat/weapons.ts';
import { useHouseRules } from '../../state/house-rules.ts';
import { AttackPanel } from '../attack/AttackPanel.tsx';
import { useCharacterDraft } from '../character/use-character-draft.ts';

/** The attack resolver in the hands of the sheet's character. What it fires comes off their ammunition. */
export function SheetAttack({ weaponId }: { readonly weaponId: WeaponId }): JSX.Element {
  const { value, change } = useCharacterDraft();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
    box.current?.focus({ preventScroll: true });
  }, [weaponId]);
  return (
    <section class="sheet-attack no-print" aria-label="Attack" ref={box} tabIndex={-1}>
      <AttackPanel
        attacker={fighterOf(value, useHouseRules())}
        weaponId={weaponId}
        loaded={(arm) => shotsInHand(value, arm)}
        onResult={({ weapon }, { strikes }) => change((now) => afterShots(now, weapon, strikes.length))}
      />
    </section>
  );
}
