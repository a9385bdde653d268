import { batch, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Envelope, Kind } from '../saves/envelope.ts';
import { useAwake } from '../ui/use-awake.ts';
import { dropHash, useHash } from '../ui/use-hash.ts';
import { dropRefusals } from '../ui/use-refusal.ts';
import { activeKey, addRecord, findRecord, readRecord, recordKey, updateRecord } from './library.ts';
import { RECORDS, refresh, store, storedKeys, storedText } from './storage.ts';
import { raiseAlert } from './storage-alert.ts';
import { tabSignal } from './tab-signal.ts';

export interface Draft<T> {
  readonly kind: Kind<T>;
  readonly value: T;
  /** Undefined until the first change puts it in the library. */
  readonly record: Envelope<T> | undefined;
  /** Saves at once. It takes the fields that change, or a function of the latest value. */
  readonly change: (changes: Partial<T> | ((value: T) => T)) => void;
  /** Undefined when there is nothing to undo. A run of typing in one field, or of dragging one slider, is one step. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** Leaves the open record in the library and shows the example, or `start`. Nothing is saved until it is changed. */
  readonly startNew: (start?: T) => void;
  /** The same, but saved at once: for a ready-made or random one that the reader has picked. */
  readonly saveNew: (value: T) => void;
  readonly open: (id: string) => void;
}

/** The steps that led to `present`. They lapse when anything else changes the record, so undo never reverts another tab. */
interface History {
  readonly past: readonly unknown[];
  readonly present: unknown;
  readonly future: readonly unknown[];
  readonly field?: Element | null;
}

const MOST_STEPS = 100;
const NEW = '';

/** By kind, the record that this tab has open, so that two tabs can work on two characters. */
const opened = tabSignal<Readonly<Record<string, string>>>('opened', {});
const starts = signal<Readonly<Record<string, unknown>>>({});
const histories = signal<Readonly<Record<string, History>>>({});

const openId = (kind: string): string | null =>
  starts.value[kind] ? NEW : (opened.value[kind] ?? storedText(activeKey(kind)));

/** Makes a record the active one of its kind, and the one that this tab's tools work on. */
export function openRecord(kind: string, id: string): void {
  batch(() => {
    starts.value = { ...starts.value, [kind]: undefined };
    if (opened.value[kind] !== id) opened.value = { ...opened.value, [kind]: id };
    if (id && storedText(activeKey(kind)) !== id) store({ [activeKey(kind)]: id });
  });
}

/** Follows the library's link to a record, and keeps this tab on whichever record it shows. */
function settle<T>(kind: Kind<T>): void {
  const [, linked] = /^#open=([\w-]+)$/.exec(location.hash) ?? [];
  // Only Lazarus's tools are asked for a new draft, and each is alone on its page.
  if (linked === 'new' || (linked && readRecord(kind, linked))) {
    openRecord(kind.id, linked === 'new' ? NEW : linked);
    dropHash();
  } else if (linked && !storedKeys(RECORDS).some((key) => key.endsWith(`:${linked}`))) raiseAlert('missing');
  const id = openId(kind.id);
  const reading = id ? readRecord(kind, id) : undefined;
  if (reading?.ok === false) raiseAlert('unreadable');
  if (id && reading?.ok && opened.value[kind.id] !== id) opened.value = { ...opened.value, [kind.id]: id };
}

/** The one draft of a kind, shared by every island and page of this tab. It shows `example` until there is one. */
export function useDraft<T extends object>(kind: Kind<T>, example: T): Draft<T> {
  const latest = (): T => findRecord(kind, openId(kind.id))?.data ?? (starts.value[kind.id] as T) ?? example;
  const stepsTo = (present: T): History => {
    const steps = histories.value[kind.id];
    return steps?.present === present ? steps : { past: [], present, future: [] };
  };

  const saveNew = (value: T): void => {
    // On a reload, the query that started this draft would start another in its place.
    if (starts.value[kind.id]) history.replaceState(history.state, '', location.pathname + location.hash);
    openRecord(kind.id, addRecord(kind, value).id);
  };
  const step = (move: (steps: History) => History | undefined): void =>
    batch(() => {
      const id = openId(kind.id) ?? NEW;
      refresh([recordKey(kind.id, id)]);
      const steps = move(stepsTo(latest()));
      if (!steps) return;
      if (updateRecord(kind, id, () => steps.present as T)) openRecord(kind.id, id);
      else saveNew(steps.present as T);
      histories.value = { ...histories.value, [kind.id]: steps };
    });

  const change: Draft<T>['change'] = (changes) =>
    step(({ past, present, field: before }) => {
      const next = typeof changes === 'function' ? changes(present as T) : { ...(present as T), ...changes };
      if (next === present) return undefined;
      const field = document.activeElement?.closest('textarea, input:not([type]), [type=range]');
      const typing = field && field === before;
      return { past: typing ? past : [...past.slice(1 - MOST_STEPS), present], present: next, future: [], field };
    });
  const undo = (): void =>
    step(({ past, present, future }) =>
      past.length ? { past: past.slice(0, -1), present: past.at(-1), future: [present, ...future] } : undefined,
    );
  const redo = (): void =>
    step(({ past, present, future }) =>
      future.length ? { past: [...past, present], present: future[0], future: future.slice(1) } : undefined,
    );

  const awake = useAwake();
  const id = awake ? openId(kind.id) : null;
  const hash = useHash();
  useLayoutEffect(() => settle(kind), [kind, id, hash]);
  const value = awake ? latest() : example;
  const { past, future } = stepsTo(value);
  return {
    kind,
    value,
    record: findRecord(kind, id),
    change,
    undo: awake && past.length ? undo : undefined,
    redo: awake && future.length ? redo : undefined,
    startNew: (start) => {
      dropRefusals();
      histories.value = { ...histories.value, [kind.id]: { past: [], present: undefined, future: [] } };
      if (start) starts.value = { ...starts.value, [kind.id]: start };
      else openRecord(kind.id, NEW);
    },
    saveNew: (fresh) => {
      dropRefusals();
      saveNew(fresh);
    },
    open: (record) => openRecord(kind.id, record),
  };
}
