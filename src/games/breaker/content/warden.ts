// The Warden, which ends a run: a ship that patrols behind a wall of bricks, mends it, and fires on the platform.

/** It is a block of bricks that share one hull. */
export const WARDEN_ROWS = ['...........', '....@@@....', '....@@@....', '....@@@....'];
export const WARDEN_SIZE = { width: 216, height: 108 } as const;
/** How far it goes from the middle. A ball always fits between it and a wall. */
export const PATROL_REACH = 220;
export const WARDEN_BOLT = { radius: 16, speed: 560, aimSeconds: 0.9 } as const;
/** It mends only so many bricks in a phase, or they could be farmed for points. */
export const SPARE_BRICKS = 15;

/** A wall leaves the Warden's three rows empty, and has no steel, which could shut a ball in as it is laid. */
function wall(roof: string, below: string): string[] {
  return [roof, '', '', '', ...below.split(/\s+/)];
}

export const WARDEN_PHASES = [
  {
    hull: 50,
    speed: 60,
    fireSeconds: 8,
    mendSeconds: 4,
    rows: wall(
      '...........',
      `44444444444
       BB*BBBBB*BB
       .BBB444BBB.
       ...BB*BB...
       5.........5
       55..PPP..55`,
    ),
  },
  {
    hull: 70,
    speed: 110,
    fireSeconds: 6,
    mendSeconds: 3,
    rows: wall(
      'Y.Y.Y.Y.Y.Y',
      `222.222.222
       2*2.2*2.2*2
       222.222.222
       ..111.111..
       ..1*1.1*1..
       ..111.111..
       OO...O...OO`,
    ),
  },
  {
    hull: 90,
    speed: 170,
    fireSeconds: 4,
    mendSeconds: 2,
    rows: wall(
      '*R*R*R*R*R*',
      `00000000000
       0RR0R*R0RR0
       0*R00000R*0
       000.555.000
       .0..5*5..0.
       .0.55555.0.
       ...5.5.5...
       ...5...5...`,
    ),
  },
] as const;
