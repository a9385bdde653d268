/** Hands the reader a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the blob only after the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
