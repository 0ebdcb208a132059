import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { FIELD, PLATFORM } from '../content/dimensions';
import { WARDEN_BOLT, WARDEN_PHASES, WARDEN_SIZE } from '../content/warden';
import type { BreakerState, Warden } from '../sim/state';
import { phaseOf, wardenCentre } from '../sim/warden';

const BAR = { y: FIELD.height - 26, length: 200, gap: 16, width: 9 };

/** One bar for each phase, the last on the left. */
function drawHull({ sprites }: CabinetPaintContext, warden: Warden): void {
  const whole = WARDEN_PHASES.length * (BAR.length + BAR.gap) - BAR.gap;
  for (const [index, { hull }] of WARDEN_PHASES.entries()) {
    const phase = index + 1;
    const share = phase === warden.phase ? warden.hull / hull : Number(phase > warden.phase);
    const x = (FIELD.width - whole) / 2 + (WARDEN_PHASES.length - phase) * (BAR.length + BAR.gap);
    sprites.plate({ x: x + BAR.length / 2, y: BAR.y }, BAR.length + 8, BAR.width * 2 + 8).tint(PALETTE.night, 0.9);
    if (share > 0)
      sprites
        .plate({ x: x + (BAR.length * share) / 2, y: BAR.y }, BAR.length * share, BAR.width * 2)
        .tint(PALETTE.hostile, 1);
  }
}

export function drawWarden(context: CabinetPaintContext, state: BreakerState): void {
  const { models, sprites, seconds, blend } = context;
  const { warden } = state;
  const centre = warden && wardenCentre(state);
  if (!warden || !centre) return;
  const wear = (warden.phase - warden.hull / phaseOf(warden).hull) / WARDEN_PHASES.length;
  const roll = warden.aim === null ? warden.heading * 0.1 : 0;
  models.draw('warden', poseAt({ ...centre, radius: WARDEN_SIZE.width / 2 }, { roll }), {
    colour: PALETTE.white,
    amount: 0,
    wear,
  });
  models.addLight({ ...centre, radius: WARDEN_SIZE.width * 1.4 }, PALETTE.hostile, 0.35);
  const eye = { x: centre.x, y: centre.y + 14 };
  sprites.glow(eye, warden.aim === null ? 36 + 5 * Math.sin(seconds * 4) : 70, 0.5).tint(PALETTE.bolt, 0.8);
  if (warden.aim !== null)
    sprites
      .lane(centre, { x: warden.aim, y: PLATFORM.y }, WARDEN_BOLT.radius, { slid: seconds * 200 })
      .tint(PALETTE.bolt, 0.9);
  const back = (blend - 1) * WARDEN_BOLT.speed * TICK_SECONDS;
  for (const { x, y, dx, dy } of warden.bolts)
    sprites.orb({ x: x + dx * back, y: y + dy * back }, WARDEN_BOLT.radius).tint(PALETTE.bolt, 1);
  drawHull(context, warden);
}
