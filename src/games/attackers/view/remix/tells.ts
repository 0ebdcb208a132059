// The warnings: what each attack shows before it strikes, and the ground that it will cover.

import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { PALETTE } from '@/engine/render/palette';
import { bearing, offset, type Point } from '@/engine/sim/vector';
import { PLAYER_Y } from '../../content/dimensions';
import { ENEMIES, HALF_WIDTHS, TELL_TICKS, type AttackId } from '../../content/remix/enemies';
import { fanOf, FANS } from '../../content/remix/fans';
import { SPRINKLE_RADIANS } from '../../sim/remix/boss-attacks';
import { postOf } from '../../sim/remix/flight';
import { DOWN } from '../../sim/remix/roster';
import type { Enemy, RemixState } from '../../sim/remix/state';
import { mendedBy } from '../../sim/remix/trooper-attacks';

const WARNING = PALETTE.hostile;

/** `share` is how much of the tell has gone by. */
interface Telling extends CabinetPaintContext {
  state: RemixState;
  enemy: Enemy;
  at: Point;
  share: number;
}

/** Marks a stretch of the player's row as unsafe. */
export function markGround({ sprites }: CabinetPaintContext, x: number, halfWidth: number, strength: number): void {
  sprites.beam({ x: x - halfWidth, y: PLAYER_Y }, { x: x + halfWidth, y: PLAYER_Y }, 11).tint(WARNING, 0.7 * strength);
  for (const edge of [x - halfWidth, x + halfWidth])
    sprites.beam({ x: edge, y: PLAYER_Y - 8 }, { x: edge, y: PLAYER_Y + 8 }, 1.4).tint(PALETTE.sand, strength);
}

function rays({ sprites, at, share }: Telling, headings: readonly number[], reach: number): void {
  for (const heading of headings)
    sprites.beam(at, offset(at, heading, reach * (0.4 + 0.6 * share)), 1.6, 1).tint(WARNING, 0.5 + 0.5 * share);
}

function lane({ sprites, at, enemy, share, seconds }: Telling): void {
  const halfWidth = ENEMIES[enemy.kind].radius + 2;
  sprites.lane(at, { x: at.x, y: 2 }, halfWidth, { filled: share, slid: seconds * 160 }).tint(WARNING, 0.9);
}

function cone(telling: Telling, halfAngle: number, reach: number): void {
  const { sprites, at, share, seconds } = telling;
  sprites
    .wedge({ ...at, radius: 10 }, { direction: DOWN, halfAngle }, reach, -seconds * 12)
    .tint(WARNING, 0.15 + 0.3 * share);
}

function arrows({ sprites, at, share }: Telling, headings: readonly number[], distance: number): void {
  for (const heading of headings)
    sprites.arrow(offset(at, heading, distance + 7 * share), heading, 5).tint(PALETTE.sand);
}

function closingRing({ sprites, share }: Telling, at: Point, radius: number): void {
  sprites.ring({ ...at, radius: radius * (2 - share) }, { width: 1.3 }).tint(WARNING, 0.3 + 0.7 * share);
}

const TELLS: Partial<Record<AttackId, (telling: Telling) => void>> = {
  snipe: (telling) => rays(telling, [bearing(telling.at, telling.enemy.aim)], 190),
  plunge: lane,
  fan: (telling) => rays(telling, fanOf(DOWN, FANS.fan), 70),
  sow({ sprites, at, enemy, share, seconds }) {
    sprites.lane(at, enemy.aim, 5, { filled: share, slid: seconds * 160 }).tint(WARNING, 0.55);
  },
  tractor(telling) {
    const { at, share } = telling;
    rays(
      telling,
      [-1, 1].map((side) => bearing(at, { x: at.x + side * HALF_WIDTHS.tractor, y: PLAYER_Y })),
      130,
    );
    markGround(telling, at.x, HALF_WIDTHS.tractor, share);
  },
  ambush(telling) {
    const { sprites, enemy, share, seconds } = telling;
    sprites.vortex({ ...enemy.aim, radius: 1 + 4 * share }, 24, seconds).tint(PALETTE.emp);
    closingRing(telling, enemy.aim, 11);
  },
  weave: (telling) => rays(telling, [0, Math.PI], 130),
  mend(telling) {
    const { sprites, state, at, share } = telling;
    for (const { kind, slot } of mendedBy(state)) {
      const post = postOf(state, kind, slot);
      sprites.beam(at, post, 1.8).tint(PALETTE.bolt, 0.3 + 0.6 * share);
      closingRing(telling, post, 7);
    }
  },
  launch: (telling) => arrows(telling, fanOf(DOWN, FANS.launch), ENEMIES[telling.enemy.kind].radius + 3),
  volley: (telling) => rays(telling, fanOf(DOWN, FANS.volley), 150),
  brood: (telling) => arrows(telling, fanOf(DOWN, FANS.brood), 38),
  slam: lane,
  sprinkle: (telling) => cone(telling, SPRINKLE_RADIANS, 190),
  spit: (telling) =>
    rays(telling, fanOf(bearing(telling.at, { x: telling.state.player.x, y: PLAYER_Y }), FANS.spit), 110),
  shed(telling) {
    for (const coil of telling.state.enemies) if (coil.kind === 'coil') arrows({ ...telling, at: coil }, [DOWN], 11);
  },
  lunge: lane,
  nova: (telling) => rays(telling, fanOf(DOWN, FANS.nova), 75),
};

/** Every attacker has a ring close in on it, and most attacks show their shape as well. */
export function drawTell(context: CabinetPaintContext, state: RemixState, enemy: Enemy, at: Point): void {
  const share = Math.min(1, enemy.ticks / Math.max(1, TELL_TICKS[enemy.attack]));
  const telling = { ...context, state, enemy, at, share };
  if (enemy.attack !== 'ambush') closingRing(telling, at, ENEMIES[enemy.kind].radius + 1);
  TELLS[enemy.attack]?.(telling);
}
