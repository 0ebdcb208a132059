// Sets up the stage and the speaker. This is the chunk that brings Babylon, so the title never waits for it.

import { worldAt } from '../content/worlds';
import { Sharpness } from '../platform/sharpness';
import { More } from '../ui/screens/more';
import { Pause } from '../ui/screens/pause';
import type { Shell } from '../ui/shell';
import type { Clearing } from '../view/flight/marks';
import type { Makings } from '../view/makings';
import { drawOverture } from '../view/overture';
import { Stage } from '../view/stage';
import { effectsFor } from './effects';
import type { Desk } from './session';
import { openSpeaker } from './sound';

export interface Surface {
  canvas: HTMLCanvasElement;
  /** An unseen box that the style sheet keeps clear of notches and the HUD. */
  clearing: HTMLElement;
  /** Another, clear of notches only. */
  safe: HTMLElement;
}

export interface FittedDesk extends Desk {
  /** Matches the canvas to its place on the page. That empties it, so draw afterwards. */
  fit(): void;
  /** What is on the stage before any game has arrived. */
  drawOverture(): void;
  /** Lowers the resolution if frames stay slow. */
  noteFrame(milliseconds: number): void;
}

export async function openDesk(
  { canvas, clearing, safe }: Surface,
  shell: Shell,
  makings: Makings,
): Promise<FittedDesk> {
  shell.menus.value = { Pause, More };
  const speaker = openSpeaker(shell);
  const stage = await Stage.open(canvas, makings, worldAt(1));
  const sharpness = new Sharpness();
  let box: Clearing;
  let safeBox: Clearing;
  const fit = (): void => {
    box = clearing.getBoundingClientRect();
    safeBox = safe.getBoundingClientRect();
    stage.resize(canvas.clientWidth, canvas.clientHeight, sharpness.densityFor(devicePixelRatio));
  };
  fit();
  new ResizeObserver(() => (box = clearing.getBoundingClientRect())).observe(clearing);
  return {
    stage,
    speaker,
    shell,
    fit,
    drawOverture: () => drawOverture(stage, effectsFor(shell).calm ? 0 : performance.now() / 1000),
    clearing: () => box,
    safe: () => safeBox,
    noteFrame(milliseconds) {
      if (sharpness.judge(milliseconds)) fit();
    },
  };
}
