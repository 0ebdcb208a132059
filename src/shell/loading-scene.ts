// Draws the splash: a lone scout in flight. It needs no game's code, so it shows while the games download.

import { scout } from '@assets/sprites/3d/ships';
import { drawExhaustFlames } from '@/engine/render/exhaust-flames';
import { PALETTE } from '@/engine/render/palette';
import type { Renderer } from '@/engine/render/renderer';
import { poseAt } from '@/engine/render/pose';
import { OPEN_SPACE, type Environment } from '@/engine/render/scene-theme';
import { ANCHORAGE_PALETTE } from '@/space/view/places/anchorage/palette';

/** The first world's sky, without its scenery, which comes with the games. */
const FIRST_SKY: Environment = {
  palette: ANCHORAGE_PALETTE,
  ...OPEN_SPACE,
  buildModels: () => ({ solid: {}, faint: {}, far: {} }),
};
const DRAWINGS = { scout };
const SPAN_METRES = 420;
const SCOUT_METRES = 30;
const METRES_PER_SECOND = 420;

export function drawLoadingScene(renderer: Renderer, seconds: number): void {
  const { camera, models, sprites, backdrop } = renderer;
  renderer.setEnvironment(FIRST_SKY, DRAWINGS);
  const sway = Math.sin(seconds * 1.3);
  const sideways = camera.widthPixels > camera.heightPixels;
  Object.assign(camera, { x: 0, y: 0, span: SPAN_METRES });
  const place = { x: sway * 10 - (sideways ? camera.halfWidth * 0.35 : 0), y: 0 };
  const pose = poseAt({ ...place, radius: SCOUT_METRES }, { roll: sway * 0.3 });
  const viewpoint = { x: 0, y: seconds * METRES_PER_SECOND, span: SPAN_METRES };
  backdrop.draw(camera, seconds, { streak: { x: 0, y: 60 }, viewpoint });
  models.draw('scout', pose);
  drawExhaustFlames(sprites, scout, pose, { colour: PALETTE.friend, thrust: 1, seconds });
  renderer.render();
}
