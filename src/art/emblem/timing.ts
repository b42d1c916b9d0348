/** Seconds into a casting: the constellation is whole and fills with color, and then it begins to move. */
export const FILLS_AT = 1.5;
export const ALIVE_AT = 2.2;
