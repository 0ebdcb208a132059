// A stage that only takes notes of what the flight's view paints on it.

import { FlightView } from '@/space/view/flight-view';
import { Camera } from '@/engine/render/camera';
import { Sprites } from '@/engine/render/sprites';

const OPTIONS = { zoom: 1, density: 0, calm: true, clearing: null, focus: { x: 0, y: 0 } };
const ignore = () => undefined;

export function watchScene(sceneOf) {
  const instanceData = [];
  let [count, hulls] = [0, []];
  const stage = {
    camera: Object.assign(new Camera(), { widthPixels: 390, heightPixels: 844 }),
    sprites: new Sprites({ instanceData, addInstance: () => 16 * count++ }),
    models: {
      draw: (name, { x, y, radius, heading }) => hulls.push({ name, x, y, radius, heading }),
      drawScenery: ignore,
      setLights: ignore,
    },
    backdrop: { draw: ignore },
    setEnvironment: ignore,
    render: ignore,
  };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- a real stage needs WebGL
  const view = new FlightView(stage, sceneOf(), { shake: false, slowMotion: false });
  return {
    effects: view.effects,
    camera: stage.camera,
    tick: (events = []) => view.tick(sceneOf(), events, OPTIONS),
    draw(blend = 1) {
      [count, hulls] = [0, []];
      instanceData.length = 0;
      view.draw(sceneOf(), blend, OPTIONS);
      const quads = Array.from({ length: count }, (_, quad) => {
        const [x, y, , angle, length, width, shape, figure] = instanceData.slice(quad * 16, quad * 16 + 8);
        return {
          x,
          y,
          angle,
          length,
          width,
          shape,
          figure,

          arc: instanceData[quad * 16 + 13] ?? 0,
        };
      });
      return { hulls, quads };
    },
  };
}
