// Sets up the stage and the speaker. This is the chunk that brings Babylon, so the title never waits for it.

import { worldAt } from '@/space/content/worlds';
import { DynamicResolution } from '@/engine/render/dynamic-resolution';
import { More } from './screens/more';
import { Pause } from './screens/pause';
import type { GameHost } from '@/engine/game/host';
import type { ClearArea } from '@/space/view/overlays';
import type { BakedAssets } from '@/engine/render/baked-assets';
import { drawSplash } from './splash';
import { Renderer } from '@/engine/render/renderer';
import { effectSettings } from '@/engine/game/feedback-settings';
import type { PresentationContext } from './session/session';
import { openSpeaker } from './audio-setup';

export interface Surface {
  canvas: HTMLCanvasElement;
  /** An unseen box that the style sheet keeps clear of notches and the HUD. */
  clearing: HTMLElement;
  /** Another, clear of notches only. */
  safe: HTMLElement;
}

export interface ShellPresentationContext extends PresentationContext {
  /** Matches the canvas to its place on the page. That empties it, so draw afterwards. */
  fit(): void;
  /** What is on the stage before any game has arrived. */
  drawSplash(): void;
  /** Lowers the resolution if frames stay slow. */
  noteFrame(milliseconds: number): void;
}

export async function createPresentationContext(
  { canvas, clearing, safe }: Surface,
  shell: GameHost,
  makings: BakedAssets,
): Promise<ShellPresentationContext> {
  shell.menus.value = { Pause, More };
  const audio = openSpeaker(shell);
  const renderer = await Renderer.create(canvas, makings, worldAt(1));
  const sharpness = new DynamicResolution();
  let box: ClearArea;
  let safeBox: ClearArea;
  const fit = (): void => {
    box = clearing.getBoundingClientRect();
    safeBox = safe.getBoundingClientRect();
    renderer.resize(canvas.clientWidth, canvas.clientHeight, sharpness.densityFor(devicePixelRatio));
  };
  fit();
  new ResizeObserver(() => (box = clearing.getBoundingClientRect())).observe(clearing);
  return {
    renderer,
    audio,
    shell,
    fit,
    drawSplash: () => drawSplash(renderer, effectSettings(shell).calm ? 0 : performance.now() / 1000),
    clearArea: () => box,
    safeArea: () => safeBox,
    noteFrame(milliseconds) {
      if (sharpness.sampleFrame(milliseconds)) fit();
    },
  };
}
