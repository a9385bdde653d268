type Tags = HTMLElementTagNameMap;

/** An element, for the few scripts that are too small to be worth Preact. */
export const make = <K extends keyof Tags>(tag: K, fields: Partial<Tags[K]>): Tags[K] =>
  Object.assign(document.createElement(tag), fields);
