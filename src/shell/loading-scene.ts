// Draws the splash: a lone scout in flight. It needs no game's code, so it shows while the games download.

import { DRAWINGS } from '@assets/sprites/3d';
import { drawExhaustFlames } from '@/engine/render/exhaust-flames';
import { PALETTE } from '@/engine/render/palette';
import type { Renderer } from '@/engine/render/renderer';
import { poseAt } from '@/engine/render/pose';

const SPAN_METRES = 420;
const SCOUT_METRES = 30;
const METRES_PER_SECOND = 420;

export function drawLoadingScene(renderer: Renderer, seconds: number): void {
  const { camera, models, sprites, backdrop } = renderer;
  const sway = Math.sin(seconds * 1.3);
  const sideways = camera.widthPixels > camera.heightPixels;
  Object.assign(camera, { x: 0, y: 0, span: SPAN_METRES });
  const place = { x: sway * 10 - (sideways ? camera.halfWidth * 0.35 : 0), y: 0 };
  const pose = poseAt({ ...place, radius: SCOUT_METRES }, { roll: sway * 0.3 });
  backdrop.draw(camera, seconds, { x: 0, y: 60 }, { scrolled: seconds * METRES_PER_SECOND });
  models.setLights([]);
  models.draw('scout', pose);
  drawExhaustFlames(sprites, DRAWINGS['scout'], pose, { colour: PALETTE.friend, thrust: 1, seconds });
  renderer.render();
}
