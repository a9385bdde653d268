import type { JSX } from 'preact';
import { TextField } from '../../ui/TextField.tsx';
import type { StepProps } from './use-ship-draft.ts';

export const DetailsStep = ({ draft: { bind } }: StepProps): JSX.Element => (
  <>
    <TextField label="Ship name" {...bind('name')} />
    <div class="fields">
      <TextField label="Affiliation" broad {...bind('affiliation')} />
      <TextField label="Captain" broad {...bind('captain')} />
    </div>
    <TextField label="Notes" lines={3} {...bind('notes')} />
  </>
);
