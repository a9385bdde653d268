import type { JSX } from 'preact';
import { lazy } from '../../ui/lazy.tsx';
import type { Asking } from './use-roller.ts';

const FaceKeys = lazy(async () => (await import('./FaceKeys.tsx')).FaceKeys);

/** Asks for the next real dice that a roll needs. */
export const FacePrompt = ({ asking }: { readonly asking: Asking | undefined }): JSX.Element | null =>
  asking ? <FaceKeys {...asking} /> : null;
