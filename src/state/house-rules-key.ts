/** It holds the ids of the switches that are on, with spaces between. Each page copies it to `<html data-house>`. */
export const HOUSE_RULES_KEY = 'lazarus:house-rules';
