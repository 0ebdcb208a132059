// A stage that only takes notes of what the flight's view paints on it.

import { FlightView } from '../../src/view/flight/flight-view';
import { Lens } from '../../src/view/lens';
import { Sprites } from '../../src/view/sprites';

const OPTIONS = { zoom: 1, density: 0, calm: true, clearing: null, focus: { x: 0, y: 0 } };
const ignore = () => undefined;

export function watchScene(sceneOf) {
  const figures = [];
  let [count, hulls] = [0, []];
  const stage = {
    lens: Object.assign(new Lens(), { widthPixels: 390, heightPixels: 844 }),
    sprites: new Sprites({ figures, next: () => 16 * count++ }),
    models: {
      draw: (name, { x, y, radius, heading }) => hulls.push({ name, x, y, radius, heading }),
      drawScenery: ignore,
      light: ignore,
    },
    backdrop: { draw: ignore },
    dress: ignore,
    render: ignore,
  };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- a real stage needs WebGL
  const view = new FlightView(stage, sceneOf(), { shake: false, slowMotion: false });
  return {
    effects: view.effects,
    lens: stage.lens,
    tick: (events = []) => view.tick(sceneOf(), events, OPTIONS),
    draw(blend = 1) {
      [count, hulls] = [0, []];
      figures.length = 0;
      view.draw(sceneOf(), blend, OPTIONS);
      const quads = Array.from({ length: count }, (_, quad) => {
        const [x, y, , angle, length, width, shape, figure] = figures.slice(quad * 16, quad * 16 + 8);
        return {
          x,
          y,
          angle,
          length,
          width,
          shape,
          figure,

          arc: figures[quad * 16 + 13] ?? 0,
        };
      });
      return { hulls, quads };
    },
  };
}
