// The liveries that the player's ship can wear. Their colours are in view/liveries.ts.

// prettier-ignore
export const LIVERY_NAMES = [
  'standard', 'seaGlass', 'cobalt', 'lilac', 'canary', 'racingGreen', 'glacier', 'magpie', 'peacock', 'sandpiper',
  'limelight', 'blossom', 'thundercloud', 'lifeboat', 'midnight', 'kingfisher', 'iris', 'moss', 'quicksilver',
  'aurora', 'lagoon', 'firefly', 'admiral', 'amethyst', 'laurel', 'sovereign',
] as const;
export type LiveryName = (typeof LIVERY_NAMES)[number];
