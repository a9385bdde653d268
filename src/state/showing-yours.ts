import { tabSignal } from './tab-signal.ts';

/** The one switch between the reader's numbers and the book's example, for every panel and widget. */
export const showingYours = tabSignal('showing-yours', true);
