/** The wares of Nesmith Enterprises of Triad. Sizes are in centimetres. */
export const NESMITH = {
  chrom: { name: 'NET Chrom', kilometres: 5, cost: 200 },
  chromTwo: { name: 'NET Chrom II', kilometres: 10, cost: 400 },
  ears: { name: 'NET Ears', kilometres: 1, cost: 30, hours: 60, size: [2, 2, 1] },
  tracer: { name: 'NETracer', kilometres: 5, cost: 40, months: 3, size: [2, 1, 1] },
  gun: { name: 'NETracer Gun', range: 'A', cost: 30, holds: 1, rate: 1 },
} as const;
