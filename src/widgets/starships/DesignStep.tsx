import type { JSX } from 'preact';
import { type Term, totalOf } from '../../dice/working.ts';
import { cargoTerms } from '../../rules/starships/design.ts';
import { shipProblems } from '../../rules/starships/ship-problems.ts';
import { accelerationTerms, crewTerms, hullTerms } from '../../rules/starships/size.ts';
import { type Starship, shipName } from '../../rules/starships/starship.ts';
import { figure } from '../../text/format.ts';
import { href } from '../../ui/href.ts';
import { Problems } from '../../ui/Problems.tsx';
import { Readout } from '../../ui/Readout.tsx';
import { Unhurried } from '../../ui/Unhurried.tsx';
import { Widget } from '../../ui/Widget.tsx';
import { Working } from '../../ui/Working.tsx';
import { ArmourStep } from './ArmourStep.tsx';
import { Bill } from './Bill.tsx';
import { Consequences } from './Consequences.tsx';
import { DetailsStep } from './DetailsStep.tsx';
import { DraftBar } from './DraftBar.tsx';
import { HullStep, LengthField, Thresholds } from './HullStep.tsx';
import { ShipDrawing } from './ShipDrawing.tsx';
import { useShipDraft } from './use-ship-draft.ts';
import { WeaponsStep } from './WeaponsStep.tsx';

const CHOICES = {
  hull: ['Your ship: length', HullStep],
  armour: ['Your ship: armour', ArmourStep],
  weapons: ['Your ship: weapons', WeaponsStep],
} as const;

/** A step in which the designer chooses something, under the drawing that it changes. */
export function DesignStep({ part }: { readonly part: keyof typeof CHOICES }): JSX.Element {
  const draft = useShipDraft();
  const [title, Step] = CHOICES[part];
  // A change of length can break any other step, so it shows every problem.
  const problems = shipProblems(draft.value).filter((problem) => part === 'hull' || problem.part === part);
  return (
    <Widget title={title} class="no-print">
      <DraftBar draft={draft} />
      <Unhurried class="stack">
        <ShipDrawing ship={draft.value} />
      </Unhurried>
      <Step draft={draft} />
      <Problems problems={problems} />
    </Widget>
  );
}

const DERIVED = {
  speed: ['kph', ({ length }) => accelerationTerms(length)],
  hull: ['points', ({ length }) => hullTerms(length)],
  crew: ['aboard', ({ length }) => crewTerms(length)],
  cargo: ['tons', cargoTerms],
} satisfies Record<string, [string, (ship: Starship) => Term[]]>;

/** A step that follows from the length, with its working. */
export function DerivedStep({ name }: { readonly name: keyof typeof DERIVED }): JSX.Element {
  const draft = useShipDraft();
  const [unit, termsOf] = DERIVED[name];
  const terms = termsOf(draft.value);
  return (
    <Widget title={`Your ship: ${name}`} class="ship-derived no-print">
      <div class="pair">
        <LengthField draft={draft} />
        <Readout label={shipName(draft.value)} name={name} unit={unit}>
          {figure(totalOf(terms))}
        </Readout>
      </div>
      <Working terms={terms} />
      {name !== 'cargo' && <Thresholds length={draft.value.length} only={name} />}
    </Widget>
  );
}

export const UnderFire = (): JSX.Element => (
  <Widget title="Your ship: under fire" class="no-print">
    <Consequences ship={useShipDraft().value} />
  </Widget>
);

export function LastStep(): JSX.Element {
  const draft = useShipDraft();
  return (
    <Widget title="Your ship: the bill" class="no-print">
      <DetailsStep draft={draft} />
      <Bill ship={draft.value} />
      <Problems problems={shipProblems(draft.value)} />
      <div class="actions">
        <a class="button primary" href={href('/tools/starship/#ship-sheet')}>
          Print or share her sheet
        </a>
      </div>
    </Widget>
  );
}
