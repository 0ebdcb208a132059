/** A race's state and its best times keep the version that they were flown under, to tell which ghosts still verify. */
export const RULES_VERSION = 1;
