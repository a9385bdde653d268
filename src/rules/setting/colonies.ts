/** How long each timed step toward a colony takes, in months. */
export const COLONY_MONTHS = { survey: 3, science: 12, volunteers: 12 } as const;

export const LEAST_COLONY_MONTHS = COLONY_MONTHS.survey + COLONY_MONTHS.science + COLONY_MONTHS.volunteers;

/** Of the worlds that science teams study, those that prove unfit for a colony. */
export const UNFIT_PERCENT = 80;
