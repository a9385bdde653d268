/** The most that a file or an unpacked link may hold. */
export const MOST_BYTES = 5_000_000;

export const LIMIT = `${MOST_BYTES / 1e6} MB`;
