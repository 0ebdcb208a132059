import type { SpokenLine } from './chapter';

/** What became of everyone, shown when the last chapter is done. */
export const EPILOGUE: readonly SpokenLine[] = [
  ['brakk', 'Eight worlds. Lit. Busy. Good.'],
  ['vesper', "I fly the mail now. We're even, I've checked. I still come by on Sundays.", ['vesper', 0]],
  ['vesper', 'I got my pardon and my five hundred. I framed one and lost the other at the races.', ['vesper', 1]],
  ['quill', 'I sell pies on the Free Road. Everyone knows what I did. Some come back for more.', ['truth', 0]],
  ['quill', 'They put up a statue of me. I pay a boy to keep a sack over it.', ['truth', 1]],
  ['pip', "I keep the logbook now. Today's entry: everyone is a day older. All of them!", ['logbook', 0]],
  ['pip', 'Quill gave the logbook back, for free. He had to sit down. The hat fits it!', ['logbook', 1]],
  ['ilse', 'We mend lamps together, the long way round. Wick holds the ladder. Badly.', ['ilse', 0]],
  ['ilse', 'I got home first. Marsh handed me a tea towel, and we dried one plate for an hour.', ['ilse', 1]],
  ['pip', 'I timed her call against the tape. It was two seconds longer. Her voice wobbled.'],
  ['ilse', 'I sleep with the light on. Just because I can.'],
  ['marsh', 'Three bowls to wash. Three. Leave the porch lamp, Wick. Let it burn.'],
];
