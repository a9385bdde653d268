/** Applies CSS that came with code loaded on demand. A plain CSS import would be inlined in every page. */
export function adoptStyles(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}
