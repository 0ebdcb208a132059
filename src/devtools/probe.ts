// The surface that tests, benchmarks and outside checks drive the production build through. Its names are a promise.

import { hashState } from '@/engine/sim/hash';
import type { Outcome } from '@/engine/sim/game';
import type { Clip } from '@/engine/sim/replay';
import type { Point } from '@/engine/sim/vector';
import { isShip } from '@/space/sim/state';
import type { App } from '@/shell/app';
import { GAMES, isGame, type GameName } from '@/games/registry';
import type { Origin } from '@/shell/session/session';
import { drawPortrait, PORTRAITS } from './model-viewer';
import { SCREENS } from './screens';
import { rendered } from './screen-setup';

export interface Probe {
  /** Starts play, past all menus, with the clock held. */
  start(game: string, setup?: { seed?: number; world?: number; course?: number; scale?: number }): Promise<void>;
  /** Steps on live input, or on the expert bot's, without drawing; then draws one frame. A paused game stays put. */
  run(ticks: number, options?: { bot?: boolean }): Promise<void>;
  hold(held: boolean): void;
  status(): {
    game: GameName | null;
    paused: boolean;
    outcome: Outcome;
    tick: number;
    hash: string;
    score: number;
    player: Point | null;
  };
  /** Ticks that are run for each that real time would ask: more than one while cruising. */
  pace(): number;
  bodies(): { id: number; kind: string; ship: boolean; x: number; y: number; radius: number }[];
  screens(): string[];
  show(screen: string): Promise<void>;
  /** A copy of the game's state. */
  state(): unknown;
  /** At least the last ten seconds of play. */
  recent(): Clip<unknown, unknown> | null;
  /** Like `start`, from a state; the commands are obeyed before any input. */
  replay(game: string, replay: Clip<unknown, unknown>): Promise<void>;
  /** Opens the text of a replay file in the viewer, as choosing the file would. */
  openReplay(text: string): void;
  /** Where a point of the world is on the screen, in CSS pixels. */
  toScreen(point: Point): Point | null;
  drawings(): string[];
  showDrawing(name: string): Promise<void>;
}

export function createProbe(app: App): Probe {
  const { runner } = app;
  const open = async (game: string, origin: Origin): Promise<void> => {
    if (!isGame(game)) throw new Error(`There is no game "${game}". There are: ${Object.keys(GAMES).join(', ')}.`);
    runner.loop.hold(true);
    if (app.screen.value === 'failure' && runner.desk) app.screen.value = 'title';
    await app.launcher.start(game, origin);
    await rendered();
  };
  return {
    start: (game, setup = {}) => open(game, { setup: { ...setup, seed: setup.seed ?? 1 } }),
    replay: open,
    async run(ticks, { bot = false } = {}) {
      for (let tick = 0; tick < ticks && !app.paused.value; tick++) runner.step(bot);
      runner.draw();
      await rendered();
    },
    hold: (held) => runner.loop.hold(held),
    status() {
      const { name = null, session } = runner.current.value ?? {};
      const status = session?.status() ?? { outcome: 'playing', tick: 0, score: 0, player: null };
      return { game: name, paused: app.paused.value, hash: session ? hashState(session.state()) : '', ...status };
    },
    pace: () => runner.current.value?.session.pace() ?? 1,
    bodies: () =>
      (runner.current.value?.session.bodies() ?? []).map((body) => {
        const { id, kind, x, y, radius } = body;
        return { id, kind, ship: isShip(body), x, y, radius };
      }),
    screens: () => Object.keys(SCREENS),
    async show(screen) {
      const stageScreen = SCREENS[screen];
      if (!stageScreen)
        throw new Error(`There is no screen "${screen}". There are: ${Object.keys(SCREENS).join(', ')}.`);
      runner.loop.hold(true);
      await stageScreen(app);
      runner.draw();
      await rendered();
    },
    state: () => structuredClone(runner.current.value?.session.state()),
    recent: () => runner.current.value?.session.recent() ?? null,
    openReplay: (text) => app.replays.openFile(new File([text], 'replay.json')),
    toScreen: (point) => runner.desk?.renderer.camera.toScreen(point) ?? null,
    drawings: () => [...PORTRAITS],
    async showDrawing(name) {
      runner.loop.hold(true);
      drawPortrait(app, name);
      await rendered();
    },
  };
}
