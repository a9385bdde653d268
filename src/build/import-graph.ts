/** The files that each built script imports outright, by file name. */
export type ImportGraph = Readonly<Record<string, { readonly imports?: readonly string[] }>>;

/** A script and all that must arrive before it can run, however indirectly. */
export function loadedWith(file: string, graph: ImportGraph): Set<string> {
  const loaded = new Set([file]);
  for (const each of loaded) for (const next of graph[each]?.imports ?? []) loaded.add(next);
  return loaded;
}
