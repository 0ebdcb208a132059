// Sizes in field units. The origin is at the bottom left, and y points up.

export const FIELD = { width: 224, height: 288 };
export const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
/** The size of an enemy, and of the player's ship. */
export const SHIP_SIZE = { width: 16, height: 12 };
export const ROWS = 4;
export const COLUMNS = 8;
export const PLAYER_Y = 18;
