// One drawing at a time, large, for the gallery.

import type { App } from '../app';

const SPAN_METRES = 330;
const RADIUS_METRES = 100;

export function portraits(app: App): string[] {
  return app.runner.desk?.stage.models.names.filter((name) => !name.startsWith('scenery')) ?? [];
}

export function drawPortrait(app: App, name: string): void {
  const stage = app.runner.desk?.stage;
  if (!stage) return;
  Object.assign(stage.lens, { x: 0, y: 0, span: SPAN_METRES });
  stage.backdrop.draw(stage.lens, 0, { x: 0, y: 0 });
  stage.models.light([]);
  stage.models.draw(name, { x: 0, y: 0, radius: RADIUS_METRES, heading: 1.3, roll: 0.2, pitch: 0, height: 0 });
  stage.render();
}
