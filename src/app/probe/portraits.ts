// One drawing at a time, large, for the gallery.

import { DRAWINGS } from '../../../assets/sprites/3d';
import * as attackers from '../../../assets/sprites/3d/attackers';
import * as breaker from '../../../assets/sprites/3d/breaker';
import * as towers from '../../../assets/sprites/3d/towers';
import { worldAt, WORLDS } from '../../content/worlds';
import type { App } from '../app';

const SPAN_METRES = 330;
const RADIUS_METRES = 100;

const CABINETS = [attackers, breaker, towers];

export const PORTRAITS = [...[DRAWINGS, ...CABINETS].flatMap((drawings) => Object.keys(drawings)), 'asteroid', 'ore'];

export function drawPortrait(app: App, name: string): void {
  const stage = app.runner.desk?.stage;
  if (!stage) return;
  stage.dress(
    WORLDS.find(({ key }) => name.startsWith(key)) ?? worldAt(1),
    CABINETS.find((drawings) => name in drawings),
  );
  Object.assign(stage.lens, { x: 0, y: 0, span: SPAN_METRES });
  stage.backdrop.draw(stage.lens, 0, { x: 0, y: 0 });
  stage.models.light([]);
  stage.models.draw(name, { x: 0, y: 0, radius: RADIUS_METRES, heading: 1.3, roll: 0.2, pitch: 0, height: 0 });
  stage.render();
}
