// Sets up the stage and the speaker. This is the chunk that brings Babylon, so the title never waits for it.

import { worldAt } from '../content/worlds';
import { DynamicResolution } from '../platform/sharpness';
import { More } from '../ui/screens/more';
import { Pause } from '../ui/screens/pause';
import type { GameHost } from '../ui/shell';
import type { ClearArea } from '../view/flight/marks';
import type { BakedAssets } from '../view/makings';
import { drawSplash } from '../view/overture';
import { Renderer } from '../view/stage';
import { effectSettings } from './effects';
import type { PresentationContext } from './session';
import { openSpeaker } from './sound';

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
