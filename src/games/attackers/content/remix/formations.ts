// The shapes that a wave settles into, and how each moves as a whole.

import { cos, sin } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';

export const SLOT_SPACING = { across: 21, down: 19 };
export const FORMATION_Y = 212;

/** Where a slot is at a tick of the wave. Both are measured from the formation's middle. */
type Motion = (slot: Point, ticks: number) => Point;

const sway: Motion = ({ x, y }, ticks) => ({ x: x + 18 * sin(ticks / 55), y });
const breathe: Motion = ({ x, y }, ticks) => {
  const scale = 1.1 + 0.1 * sin(ticks / 35);
  return { x: x * scale, y: y * scale - 6 };
};
const ripple: Motion = ({ x, y }, ticks) => ({ x: x + 12 * sin(ticks / 80), y: y - 4 + 9 * sin(ticks / 24 + x / 30) });
const shear: Motion = ({ x, y }, ticks) => ({ x: x + 18 * sin(ticks / 42 + y / 14), y });
const wheel: Motion = ({ x, y }, ticks) => {
  const [across, up] = [cos(ticks / 100), sin(ticks / 100)];
  return { x: x * across - y * up + 40 * sin(ticks / 130), y: x * up + y * across - 16 };
};

/** In `rows`, a, b and c are the places of the first, second and third kind in a wave's cast. */
// oxfmt-ignore
export const FORMATIONS = {
  ranks: { motion: sway, rows: ['..aaaaa..', '.bbbbbbb.', '.ccccccc.', '..ccccc..'] },
  chevron: { motion: breathe, rows: ['aa.....aa', 'cbba.abbc', '.ccbbbcc.', '..ccccc..', '....c....'] },
  diamond: { motion: ripple, rows: ['...aaa...', '.cbbabbc.', 'ccba.abcc', '.cc.b.cc.', '...ccc...'] },
  pillars: { motion: sway, rows: ['aa..a..aa', 'bb..a..bb', 'cc..b..cc', 'cc..b..cc', 'cc..c..cc'] },
  wall: { motion: shear, rows: ['.bbbbbbb.', 'ccccccccc', '.cc.c.cc.', 'a.a.a.a.a'] },
  wheel: { motion: wheel, rows: ['.cccc.', 'cb..bc', 'c.aa.c', 'c.aa.c', 'cb..bc', '.cccc.'] },
  crown: { motion: breathe, rows: ['.a..a..a.', '.b.bbb.b.', '.bbcccbb.', '.ccccccc.', '..ccccc..'] },
  lattice: { motion: shear, rows: ['a.a.a.a.a', '.b.b.b.b.', 'ccb.b.bcc', '.ccccccc.', 'c.c.c.c.c'] },
  wings: { motion: ripple, rows: ['a.a...a.a', 'bbb.a.bbb', 'ccbbcbbcc', '.ccccccc.', '..c...c..'] },
  spider: { motion: breathe, rows: ['c..a.a..c', '.cbababc.', '..cbbbc..', '.ccbcbcc.', 'cc.ccc.cc'] },
  keep: { motion: sway, rows: ['b.a.a.a.b', 'bbcbbbcbb', 'ccccccccc', 'cc.ccc.cc'] },
  arrow: { motion: ripple, rows: ['aa.cac.aa', 'cbbcccbbc', '.cbbcbbc.', '..ccbcc..', '...ccc...'] },
  /** Beside a boss. */
  escort: { motion: sway, rows: ['a.......a', 'b.......b', 'c.......c', 'c.......c'] },
} as const satisfies Record<string, { motion: Motion; rows: readonly string[] }>;

export type FormationId = keyof typeof FORMATIONS;
