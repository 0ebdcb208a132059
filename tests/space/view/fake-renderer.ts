// A fake renderer that records what the flight's view draws.

import { drawLandmarks } from '@/games/campaign/view/landmarks';
import { FlightView } from '@/space/view/flight-view';
import { Camera } from '@/engine/render/camera';
import { Sprites } from '@/engine/render/sprites';

/** A test gives a landmark its caption as a `label`. */
const OPTIONS = {
  paintLandmarks: (frame) => drawLandmarks(frame, frame.scene.landmarks, ({ label }) => (label ? [label] : [])),
  zoom: 1,
  density: 0,
  calm: true,
  clearArea: null,
  focus: { x: 0, y: 0 },
};
const ignore = () => undefined;

export function watchScene(sceneOf, chosen = {}) {
  const options = { ...OPTIONS, ...chosen };
  const instanceData = [];
  let [count, hulls, lights, lenses] = [0, [], [], []];
  const renderer = {
    camera: Object.assign(new Camera(), { widthPixels: 390, heightPixels: 844 }),
    sprites: new Sprites({ instanceData, addInstance: () => 16 * count++ }),
    models: {
      draw: (name, pose, tint) => hulls.push({ name, ...pose, wear: tint?.wear }),
      drawScenery: ignore,
      addLight: (reach, colour, strength) => lights.push({ ...reach, colour, strength }),
    },
    backdrop: { draw: ignore },
    setEnvironment: ignore,
    bend: (lens) => lenses.push(lens),
    render: ignore,
  };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- a real renderer needs WebGL
  const view = new FlightView(renderer, sceneOf(), { shake: false, slowMotion: false });
  return {
    effects: view.effects,
    camera: renderer.camera,
    pick: (place) => view.pick(sceneOf(), renderer.camera.toScreen(place)),
    tick: (events = []) => view.tick(sceneOf(), events, options),
    draw(blend = 1) {
      [count, hulls, lights, lenses] = [0, [], [], []];
      instanceData.length = 0;
      view.draw(sceneOf(), blend, options);
      const quads = Array.from({ length: count }, (_, quad) => {
        const [x, y, , angle, length, width, shape, parameter] = instanceData.slice(quad * 16, quad * 16 + 8);
        return {
          x,
          y,
          angle,
          length,
          width,
          shape,
          parameter,
          arc: instanceData[quad * 16 + 13] ?? 0,
        };
      });
      return { hulls, quads, lights, lenses };
    },
  };
}
