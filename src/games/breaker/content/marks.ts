// The characters that levels and designs are drawn in.

export const MARKS = { empty: '.', steel: '#', explosive: '*', warden: '@' } as const;
/** Red, orange, yellow, green, blue and purple, taking one, two and three hits. */
export const COLOURS_BY_HITS = ['roygbp', 'ROYGBP', '012345'] as const;

/** Undefined for a mark that is not a coloured brick's. */
export function readColouredMark(mark: string): { hits: number; colour: number } | undefined {
  const index = COLOURS_BY_HITS.findIndex((colours) => colours.includes(mark));
  const colours = COLOURS_BY_HITS[index];
  return colours && { hits: index + 1, colour: colours.indexOf(mark) };
}
