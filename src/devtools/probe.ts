// `window.probe`, through which tests, benchmarks and outside checks drive the production build. Its names are released.

import * as v from 'valibot';
import { loadGame, type GameEntry } from '@/engine/game/entry';
import { rendered } from '@/engine/game/probe-screens';
import { clipSchemaOf } from '@/engine/game/rules';
import { DOUBLE_TAP_MILLISECONDS, pressGuard } from '@/engine/input/press-guard';
import { describeScene } from '@/engine/render/describe-scene';
import type { Profile } from '@/engine/save/profile';
import { FORMAT_VERSION } from '@/engine/save/versions';
import type { Setup, Status } from '@/engine/sim/game';
import { hashState } from '@/engine/sim/hash';
import type { Clip } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { GAMES } from '@/shell/game-lookup';
import type { App } from '@/shell/app';
import type { SessionStart } from '@/shell/session/session';
import { DESIGN_SCREENS } from './design-screens';
import { drawingNames, drawPortrait } from './model-viewer';
import { RUN_SCREENS } from './run-screens';
import { createScreenDriver, resetApp } from './screen-driver';
import { SHELL_SCREENS } from './shell-screens';
import stress from './stress/meta';

export interface Probe {
  /** Starts play, past all menus, with the clock held. */
  start(game: string, setup?: Partial<Pick<Setup, 'seed' | 'world' | 'course' | 'scale' | 'ruleset'>>): Promise<void>;
  /** Steps on live input, or on the expert bot's, without drawing; then draws one frame. A paused game stays put. */
  run(ticks: number, options?: { bot?: boolean }): Promise<void>;
  hold(held: boolean): void;
  status(): Status & { game: string | null; paused: boolean; hash: string };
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
  /** Chooses the tier of quality, as the settings do. */
  setQuality(choice: Profile['quality']): void;
  /** What the Babylon scene holds, by name. `drawn` is the meshes of the last frame, with their thin instances. */
  scene(): ReturnType<typeof describeScene> | null;
}

const LAUNCHABLE: readonly GameEntry[] = [...GAMES, stress];

function launchable(name: string): GameEntry {
  const game = LAUNCHABLE.find((one) => one.name === name);
  if (!game) throw new Error(`There is no game "${name}". There are: ${LAUNCHABLE.map((one) => one.name).join(', ')}.`);
  return game;
}

/** A clip does not say which format it is in, so one from an earlier release is known by the schemas that accept it. */
async function migrated(game: GameEntry, clip: Clip<unknown, unknown>): Promise<Clip<unknown, unknown>> {
  const { formats } = (await loadGame(game)).rules;
  if (!formats) return clip;
  for (let version = FORMAT_VERSION; version > 0; version--) {
    const parsed = v.safeParse(clipSchemaOf(formats, version), clip);
    if (parsed.success) return parsed.output;
  }
  return clip;
}

export async function createProbe(app: App): Promise<Probe> {
  const { runner } = app;
  const screens = new Map<string, () => Promise<unknown>>();
  const setUp = (name: string): Promise<unknown> => {
    const screen = screens.get(name);
    if (!screen) throw new Error(`There is no screen "${name}". There are: ${[...screens.keys()].join(', ')}.`);
    return screen();
  };
  for (const [name, setup] of Object.entries(SHELL_SCREENS)) screens.set(name, () => setup(app, setUp));
  const modules = await Promise.all(GAMES.map(async (one) => [one, await one.loadProbe?.()] as const));
  const gameDrawings = modules.map(([, module]) => module?.default.drawings ?? {});
  for (const [game, module] of modules)
    for (const [name, setup] of Object.entries(module?.default.screens ?? {}))
      screens.set(name, () => setup(createScreenDriver(app, game)));
  for (const [name, setup] of Object.entries({ ...RUN_SCREENS, ...DESIGN_SCREENS }))
    screens.set(name, () => setup(app, setUp));

  /** A held picture must not depend on how slowly the frames before it were drawn. */
  const holdStill = (): void => {
    runner.loop.hold(true);
    runner.display?.resetQuality();
  };
  const open = async (game: GameEntry, origin: SessionStart): Promise<void> => {
    if (runner.display) app.router.recover();
    pressGuard.reset();
    await app.launcher.start(game, origin);
    await rendered();
  };
  return {
    async start(game, setup = {}) {
      holdStill();
      const [entry, options] = [launchable(game), { ...setup, seed: setup.seed ?? 1 }];
      const { trial } = (await loadGame(entry)).rules;
      await open(entry, { setup: trial?.setupOf?.(options) ?? options });
    },
    async replay(game, clip) {
      holdStill();
      await open(launchable(game), await migrated(launchable(game), clip));
    },
    async run(ticks, { bot = false } = {}) {
      if (bot) app.router.awaitingInput.value = false;
      if (ticks >= seconds(DOUBLE_TAP_MILLISECONDS / 1000)) pressGuard.forgetTaps();
      for (let tick = 0; tick < ticks && !app.paused.value; tick++) runner.step(bot);
      runner.draw();
      await rendered();
    },
    hold: (held) => runner.loop.hold(held),
    status() {
      const session = runner.current.value?.session;
      const status = session?.status() ?? { outcome: 'playing', tick: 0, score: 0, player: null };
      const hash = session ? hashState(session.state()) : '';
      return { game: session?.game.name ?? null, paused: app.paused.value, hash, ...status };
    },
    pace: () => runner.current.value?.session.pace() ?? 1,
    bodies: () =>
      (runner.current.value?.session.bodies() ?? []).map((body) => {
        const { id, kind, x, y, radius } = body;
        return { id, kind, ship: 'model' in body, x, y, radius };
      }),
    screens: () => [...screens.keys()],
    async show(screen) {
      holdStill();
      pressGuard.reset();
      resetApp(app);
      await setUp(screen);
      runner.draw();
      await rendered();
    },
    state: () => structuredClone(runner.current.value?.session.state()),
    recent: () => runner.current.value?.session.recent() ?? null,
    openReplay: (text) => void app.lazyScreens.openReplayFile(new File([text], 'replay.json')),
    toScreen: (point) => runner.display?.renderer.camera.toScreen(point) ?? null,
    setQuality: (quality) => app.saves.configure({ quality }),
    scene: () => (runner.display ? describeScene(runner.display.renderer.scene) : null),
    drawings: () => drawingNames(gameDrawings),
    async showDrawing(name) {
      holdStill();
      drawPortrait(app, name, gameDrawings);
      await rendered();
    },
  };
}
