// What the bestiary lists, page by page: raiders by model, and elites by trick.

// prettier-ignore
export const BESTIARY = {
  swarms: ['gnat', 'picket', 'burr', 'eel', 'spore', 'dart'],
  fighters: ['chaser', 'shooter', 'lancer', 'dasher', 'marksman', 'mender', 'shard', 'rammer'],
  heavies: ['tank', 'splitter', 'bulwark', 'mineLayer', 'missileBoat', 'carrier', 'digger'],
  elites: ['ward', 'blink', 'barrage', 'mines', 'summon'],
  flagships: ['tollkeeper', 'breakwater', 'quarryman', 'galvanist', 'portcullis', 'orrery', 'salamander', 'eventide'],
} as const;

export type BestiaryPage = keyof typeof BESTIARY;
export type BestiaryEntry = (typeof BESTIARY)[BestiaryPage][number];
