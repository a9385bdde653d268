import { h } from 'preact';
import { expect, test } from 'vitest';
import { alike } from '../../src/ui/steady.tsx';

const press = () => {};

test.each([
  ['equal tables', [{ id: 1, name: 'Fore' }], [{ id: 1, name: 'Fore' }], true],
  ['a changed cell', [{ id: 1, name: 'Fore' }], [{ id: 1, name: 'Aft' }], false],
  ['a longer list', [1], [1, 2], false],
  ['one more key', { a: 1 }, { a: 1, b: 2 }, false],
  ['another key', { a: undefined }, { b: 1 }, false],
  ['nothing and zero', undefined, 0, false],
  ['equal elements', h('b', { onClick: press }, 'Hit'), h('b', { onClick: press }, 'Hit'), true],
  ['another tag', h('b', null, 'Hit'), h('i', null, 'Hit'), false],
  ['another key on an element', h('b', { key: 1 }), h('b', { key: 2 }), false],
  ['a new function inside an element', h('b', { onClick: press }), h('b', { onClick: () => {} }), false],
  ['maps, whose keys hide what they hold', new Map([[1, 1]]), new Map([[1, 2]]), false],
])('whether %s draw alike', (_name, a, b, same) => {
  expect([alike(a, b), alike(b, a)]).toEqual([same, same]);
});
