/** Within a system. Through a wormhole a signal keeps pace with the ships. */
export const SIGNAL_MILES_A_MINUTE = 12_000_000;

/** The relays that carry a message from Earth to the main planet of Proxima Centauri. */
export const PROXIMA_RELAYS = [
  { kind: 'stellarstation', name: 'Earth Stellarstation' },
  { kind: 'stellarstation', name: 'Mars Stellarstation' },
  { kind: 'satstation', name: 'Uranus satstation' },
  { kind: 'anchor', name: 'Sol anchor' },
  { kind: 'anchor', name: 'Proxima anchor' },
  { kind: 'satstation', name: 'Local stations' },
  { kind: 'planet', name: 'Proxima’s main planet' },
] as const;
