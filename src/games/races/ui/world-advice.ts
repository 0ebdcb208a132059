/** What each world's law does to a race, in the order of the worlds. */
const ADVICE_BY_WORLD = [
  'Fly the rings in order. Their middles refill the turbo.',
  'Ride a whirlpool for speed, unless it runs against you.',
  'Boulders block the canyon. Crashing on turbo costs hull.',
  'A fence flickers, then arcs. An arc stalls you.',
  'The ship turns slowly here. Brake for the pillars.',
  'The ship slides here, so turn early.',
  'A flare stalls you, unless you are in a rock’s shade.',
  'Black holes pull you into the bends.',
];

export function raceAdviceFor(world: number): string {
  return ADVICE_BY_WORLD[world - 1] ?? '';
}
