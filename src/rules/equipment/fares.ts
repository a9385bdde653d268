/** Each fare is `price` credits for every `per` of its unit. */
export const FARES = [
  { id: 'taxi', name: 'Taxi', price: 2, per: 1, unit: 'km' },
  { id: 'air', name: 'Air travel', price: 10, per: 100, unit: 'km' },
  { id: 'liner', name: 'Starship liner', price: 150, per: 1, unit: 'day' },
  { id: 'private-hire', name: 'Private starship hire', price: 300, per: 1, unit: 'day' },
] as const;

export type Fare = (typeof FARES)[number];
export type FareId = Fare['id'];

/** The credits for a journey of so many kilometres or days. A part of a step is charged as a whole one. */
export function fareFor(id: FareId, amount: number): number {
  const { price, per } = FARES.find((fare) => fare.id === id) as Fare;
  return Math.ceil(amount / per) * price;
}

/** Prices in credits, from the lowest to the highest. */
export const LIVING_COSTS = [
  { id: 'meal', name: 'Restaurant meal', from: 5, to: 15 },
  { id: 'standard-room', name: 'Standard room, one night', from: 15, to: 15 },
  { id: 'expensive-room', name: 'Expensive room, one night', from: 30, to: 30 },
  { id: 'opulent-room', name: 'Opulent room, one night', from: 75, to: 100 },
] as const;
