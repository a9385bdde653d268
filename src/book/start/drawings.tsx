import type { JSX } from 'preact';
import { Drawing } from '../Drawing.tsx';

export const Boarding = (): JSX.Element => (
  <Drawing
    height={150}
    label="A small trading ship with its engine on a long boom. A second, spikier ship has clamped itself over the hold."
  >
    <path
      stroke-width="2"
      stroke-linecap="round"
      d="M14 20h0M52 44h0M88 12h0M268 18h0M318 40h0M296 134h0M24 128h0M248 56h0M330 8h0M8 66h0"
    />
    <path class="tint" d="M26 96l26-22h168l12 10v28l-12 10H56z" />
    <path d="M42 90l12-10h16v10zM80 74v48M132 74v48M232 94h52M232 102h52M232 94l13 8 13-8 13 8 13-8" />
    <path class="tint" d="M284 84h22l16-8v44l-16-8h-22z" />
    <path class="faint" d="M142 116v-12h14v12zM160 116v-12h14v12zM142 100V88h14v12zM196 116v-12h14v12z" />
    <path class="solid" d="M94 92h10v8H94z" />
    <path class="tint" d="M118 38l30-16h46l10 8h22l8-8v28l-8-8h-22l-8 10h-52z" />
    <path d="M150 22l-8-10h-20M168 52v22M184 52v22M156 52l-10 12 4 10M194 52l12 12-4 10M99 104v28M184 122v10" />
    <text x="99" y="145" text-anchor="middle">
      Your cabin
    </text>
    <text x="184" y="145" text-anchor="middle">
      The hold
    </text>
    <text class="faint" x="112" y="42" text-anchor="end">
      Trouble
    </text>
  </Drawing>
);
