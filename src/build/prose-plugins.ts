import { defineHastPlugin, type HastPluginDefinition } from 'satteri';

/** Moves the book's section number out of "## §3.2 Initiative", so that it shows in small type and not in the anchor. */
export const sectionHeadings: HastPluginDefinition = defineHastPlugin({
  name: 'section-headings',
  element: {
    filter: ['h2', 'h3'],
    visit(heading, context) {
      const [first] = heading.children;
      const parts = first?.type === 'text' ? /^(§[\d.]+) (.*)/.exec(first.value) : null;
      if (!first || !parts) return;
      context.setProperty(heading, 'data-section', parts[1]);
      context.replaceNode(first, { type: 'text', value: parts[2] ?? '' });
    },
  },
});

/** Puts the site's base path before each Markdown link that starts with a slash. */
export const basedLinks = (base: string): HastPluginDefinition =>
  defineHastPlugin({
    name: 'based-links',
    element: {
      filter: ['a'],
      visit(link, context) {
        const address = link.properties.href;
        if (typeof address === 'string' && address.startsWith('/')) {
          context.setProperty(link, 'href', base + address.slice(1));
        }
      },
    },
  });

/** Makes each heading a link to itself. It needs the ids of the plugin before it. */
export const headingLinks: HastPluginDefinition = defineHastPlugin({
  name: 'heading-links',
  element: {
    filter: ['h2', 'h3'],
    visit(heading, context) {
      const properties = { href: `#${heading.properties.id}` };
      context.setField(heading, 'children', [
        { type: 'element', tagName: 'a', properties, children: [...heading.children] },
      ]);
    },
  },
});
