import type { ElementContent, Nodes, Text } from 'hast';
import { defineHastPlugin, type HastPluginEntry } from 'satteri';
import type { GlossaryEntry } from '../rules/glossary/entry.ts';
import { termFinder } from './term-finder.ts';

/** Running text. Anything else, such as a heading, a link or a widget, is left alone. */
const PROSE = new Set(['p', 'ul', 'ol', 'li', 'em', 'strong', 'blockquote', 'Example', 'Milestone']);
const BLOCKS = new Set(['p', 'li']);
const UNMARKED_PAGES = /\/content\/(other-games\b|reference\/(glossary|credits|charts)\.)/;

const nameOf = (node: Nodes): string => ('tagName' in node ? node.tagName : 'name' in node ? (node.name ?? '') : '');

/** Links the first use of each glossary term on a Lazarus page to its entry. The page's script shows it in place. */
export function termLinks(glossary: readonly GlossaryEntry[], base: string): HastPluginEntry {
  const findTerms = termFinder(glossary);
  const link = (id: string, value: string): ElementContent => ({
    type: 'element',
    tagName: 'a',
    properties: { className: ['term'], href: `${base}reference/glossary/#${id}` },
    children: [{ type: 'text', value }],
  });

  const plugin = defineHastPlugin({
    name: 'term-links',
    before(root, context) {
      const met = new Set<string>();
      let lead = '';

      const mark = (text: Text, bold: boolean): void => {
        const parts: ElementContent[] = [];
        let done = 0;
        for (const { id, from, to } of findTerms(text.value, lead)) {
          if (met.has(id)) continue;
          met.add(id);
          // A term set in bold by itself is being defined there and then.
          if (bold && to - from === text.value.length) continue;
          parts.push({ type: 'text', value: text.value.slice(done, from) }, link(id, text.value.slice(from, to)));
          done = to;
        }
        if (done > 0) context.replaceNode(text, [...parts, { type: 'text', value: text.value.slice(done) }]);
        lead += text.value;
      };

      const walk = (node: Nodes, parent = ''): void => {
        const name = nameOf(node);
        if (BLOCKS.has(name)) lead = '';
        if (node.type === 'text') mark(node, parent === 'strong');
        else if ('children' in node && (node.type === 'root' || PROSE.has(name))) {
          for (const child of node.children) walk(child, name);
        } else lead += '…';
      };
      walk(root);
    },
  });
  return ({ fileURL }) => !UNMARKED_PAGES.test(fileURL?.pathname ?? '') && plugin;
}
