// Draws one model at a time, large, for the screenshot gallery.

import { DRAWINGS, worldKeyOfDrawing } from '@assets/sprites/3d';
import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { WORLDS } from '@/space/content/worlds';
import { STORY_CRAFT_PAINTERS } from '@/space/view/story-crafts';
import { drawLeviathan } from '@/space/view/leviathan';
import { drawFlagshipRig, RIGS } from '@/space/view/flagship/rigs';
import type { App } from '@/shell/app';
import { environmentOf, showWorld } from '@/space/view/world-environments';
import { ASTEROID_MODELS } from '@/space/view/places/place';
import { poseAt } from '@/engine/render/pose';

const SPAN_METRES = 380;
const RADIUS_METRES = 100;

/** The names that can be drawn. A suffix adds moving parts: `guarded` is phase one, and `roused` phase two, open. */
export function drawingNames(gameDrawings: readonly DrawingSet[]): string[] {
  return [
    ...[DRAWINGS, ...gameDrawings].flatMap((drawings) => Object.keys(drawings)),
    ...[...Object.keys(RIGS), 'leviathan'].flatMap((model) => [`${model}-guarded`, `${model}-roused`]),
    ...Object.keys(STORY_CRAFT_PAINTERS).map((model) => `${model}-whole`),
    ...ASTEROID_MODELS,
    'ore',
  ];
}

/** `wanted` is a drawing's name. It may end in a world's number, as in `ore@3`, since each world has rocks of its own. */
export function drawPortrait(app: App, wanted: string, gameDrawings: readonly DrawingSet[]): void {
  const renderer = app.runner.display?.renderer;
  if (!renderer) return;
  const [name = wanted, world] = wanted.split('@');
  const [model = name, variant] = name.split('-');
  const owner = gameDrawings.find((drawings) => name in drawings);
  if (owner) renderer.setEnvironment(environmentOf(1), owner);
  else if (world) showWorld(renderer, Number(world));
  else showWorld(renderer, Math.max(1, WORLDS.findIndex(({ key }) => key === worldKeyOfDrawing(model)) + 1));
  Object.assign(renderer.camera, { x: 0, y: 0, span: SPAN_METRES });
  renderer.backdrop.draw(renderer.camera, 0);
  const pose = poseAt({ x: 0, y: 0, radius: RADIUS_METRES }, { heading: 1.3 });
  const roused = variant === 'roused' ? 1 : 0;
  const frame = { models: renderer.models, sprites: renderer.sprites, pose, seconds: 1, calm: false };
  if (!variant) renderer.models.draw(model, { ...pose, roll: 0.2 });
  else if (model === 'leviathan') drawLeviathan({ ...frame, gape: roused, rage: roused });
  else if (model in STORY_CRAFT_PAINTERS)
    STORY_CRAFT_PAINTERS[model]?.({ ...frame, playerPosition: { x: RADIUS_METRES, y: RADIUS_METRES } });
  else {
    renderer.models.draw(model, pose);
    const mood = { open: roused, rage: roused, venting: roused };
    drawFlagshipRig(renderer, model, { pose, ...mood, spin: 1, gap: 0, seconds: 1 });
  }
  renderer.render();
}
