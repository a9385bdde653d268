import { download } from '../saves/download.ts';
import { writeBackup } from '../saves/file.ts';
import { houseRulesOn } from './house-rules.ts';
import { RECORDS, refresh, store, storedKeys, storedText } from './storage.ts';

const KEY = 'lazarus:backed-up';

export const lastBackup = (): number | undefined => Number(storedText(KEY)) || undefined;

/** Downloads every record as it stands, with those that cannot be read and those that the browser refused to store. */
export function backUp(): void {
  refresh();
  const texts = storedKeys(RECORDS).flatMap((key) => storedText(key) ?? []);
  const files = writeBackup(texts, houseRulesOn());
  const day = new Date().toLocaleDateString('sv');
  for (const [at, file] of files.entries()) {
    download(`lazarus-library-${day}${files.length > 1 ? `-part-${at + 1}` : ''}.json`, file);
  }
  store({ [KEY]: String(Date.now()) });
}
