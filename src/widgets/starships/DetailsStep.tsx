import type { JSX } from 'preact';
import { TextField } from '../../ui/TextField.tsx';
import type { StepProps } from './use-ship-draft.ts';

export const DetailsStep = ({ draft: { bind } }: StepProps): JSX.Element => (
  <>
    <TextField label="Ship name" {...bind('name')} />
    <div class="pair">
      <TextField label="Affiliation" {...bind('affiliation')} />
      <TextField label="Captain" {...bind('captain')} />
    </div>
    <TextField label="Notes" lines={3} {...bind('notes')} />
  </>
);
