// Creates the renderer and the audio engine. This chunk brings Babylon, so it is lazy-loaded after the title.

import { computed } from '@preact/signals';
import { AdaptiveQuality, qualityLevels } from '@/engine/render/adaptive-quality';
import type { GameHost } from '@/engine/game/host';
import { drawLoadingScene } from './loading-scene';
import { Renderer } from '@/engine/render/renderer';
import { effectSettings } from '@/engine/game/feedback-settings';
import { createAudio } from './audio-setup';
import type { Display, SessionRunner } from './session/session-runner';
import type { ClearArea } from '@/engine/render/camera';
// These lie only over a game, so they come with the renderer and not with the title.
import { MoreScreen } from './screens/more-actions';
import { PauseScreen } from './screens/pause';
import './screens/play-overlays.css';

export interface Surface {
  canvas: HTMLCanvasElement;
  /** An invisible box that the style sheet keeps clear of notches and the HUD. */
  clearing: HTMLElement;
  /** An invisible box that is kept clear of notches only. */
  safe: HTMLElement;
}

export async function createDisplay(
  { canvas, clearing, safe }: Surface,
  host: GameHost,
  cloudPixels: Uint8Array,
  runner: SessionRunner,
): Promise<Display> {
  const audio = createAudio(host, runner);
  const renderer = await Renderer.create(canvas, cloudPixels);
  const choice = computed(() => host.profile.value.quality);
  let screenDensity = 0;
  let quality = new AdaptiveQuality([]);
  const chooseLevels = (): void => {
    screenDensity = devicePixelRatio;
    quality = new AdaptiveQuality(qualityLevels(choice.value, screenDensity));
  };
  let box: ClearArea;
  let safeBox: ClearArea;
  const fit = (): void => {
    box = clearing.getBoundingClientRect();
    safeBox = safe.getBoundingClientRect();
    if (devicePixelRatio !== screenDensity) chooseLevels();
    renderer.setTier(quality.level.tier);
    renderer.resize(canvas.clientWidth, canvas.clientHeight, quality.level.density);
  };
  const resetQuality = (): void => {
    chooseLevels();
    fit();
  };
  choice.subscribe(() => {
    resetQuality();
    runner.guard(() => runner.draw());
  });
  new ResizeObserver(() => (box = clearing.getBoundingClientRect())).observe(clearing);
  return {
    renderer,
    audio,
    host,
    screens: { MoreScreen, PauseScreen },
    fit,
    resetQuality,
    drawLoadingScene: () => drawLoadingScene(renderer, effectSettings(host).calm ? 0 : performance.now() / 1000),
    clearArea: () => box,
    safeArea: () => safeBox,
    noteFrame(milliseconds) {
      // Attract mode is drawn at half rate, so it can show that frames are too slow, but not that they are quick.
      if (quality.sampleFrame(milliseconds, !runner.inAttractMode)) fit();
    },
  };
}
