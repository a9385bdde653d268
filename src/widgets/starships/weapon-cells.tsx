import type { JSX } from 'preact';
import type { ShipWeapon } from '../../rules/starships/ship-weapons.ts';
import { Roll } from '../../ui/Roll.tsx';

export const damageOf = ({ damage }: ShipWeapon): JSX.Element | string => (damage ? <Roll of={damage} /> : 'Special');

export const ammoOf = ({ ammo }: ShipWeapon): string => String(ammo ?? 'No limit');
