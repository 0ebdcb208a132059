// How each game is reached from the title, played by pointer, and played in Node.

import { expect } from 'playwright/test';
import type { Probe } from '@/devtools/probe';
import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { attackersBot } from '@/games/attackers/bot/bots';
import { breakerBot } from '@/games/breaker/bot/bots';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { raceBot } from '@/games/races/bot/race-bot';
import { towersBot } from '@/games/towers/bot/bots';
import { centreOf, SQUARES } from '@/games/towers/sim/grid';
import { whyRefused } from '@/games/towers/sim/orders';
import type { Game, Controller } from '@/engine/sim/game';
import { hashState } from '@/engine/sim/hash';
import type { Clip } from '@/engine/sim/recorder';
import type { Point } from '@/engine/sim/vector';
import { STICK_STEPS } from '@/space/sim/command';
import { RULES } from '@tests/games/all-games';
import type { Visitor } from './visitor';

declare const probe: Probe;

type TowersState = ReturnType<typeof RULES.towers.create>;

interface PlayScript {
  /** The buttons from the title into play, on a first visit. */
  buttons: string[];
  /** Gives input, and checks that the game took it. */
  play(visitor: Visitor): Promise<void>;
  /** Node's hash after a replay. */
  playBack(replay: Clip<unknown, unknown>): string;
  /** Node's hash after the expert has played a new game, and where the player's ship, platform or tower is. */
  botRun(seed: number, ticks: number): { hash: string; playerPosition: Point | null };
}

function inNode<State, Command>(
  game: Game<State, Command, unknown>,
  bot: (skill: 'expert', seed: number) => Controller<State, Command>,
  positionOf = (state: State): Point | null => game.status(state).player,
): Pick<PlayScript, 'playBack' | 'botRun'> {
  return {
    playBack({ state, commands }) {
      for (const command of commands) game.step(state as State, command as Command);
      return hashState(state);
    },
    botRun(seed, ticks) {
      const [state, expert] = [game.create({ seed }), bot('expert', 0)];
      for (let tick = 0; tick < ticks; tick++) game.step(state, expert(state));
      return { hash: hashState(state), playerPosition: positionOf(state) };
    },
  };
}

async function steerEast(visitor: Visitor): Promise<void> {
  await visitor.driver.drag({ x: 70, y: 600 }, { x: 130, y: 600 });
  await visitor.run(30);
  await visitor.driver.lift();
  const command = await visitor.driver.evaluate(() => probe.recent()?.commands.at(-1));
  expect(command).toMatchObject({ x: STICK_STEPS, y: 0 });
}

async function slideRight(visitor: Visitor): Promise<void> {
  const { player: before } = await visitor.status();
  await visitor.driver.drag({ x: 195, y: 730 }, { x: 255, y: 730 });
  await visitor.run(30);
  await visitor.driver.lift();
  expect((await visitor.status()).player?.x).toBeGreaterThan(before?.x ?? Infinity);
}

async function buildATower(visitor: Visitor): Promise<void> {
  const read = () => visitor.driver.evaluate(() => probe.state() as TowersState);
  const state = await read();
  const square = SQUARES.filter((one) => !whyRefused(state, { type: 'build', kind: 'laser', ...one })).at(20);
  if (!square) throw new Error('The map has no room.');
  await visitor.driver.tap(await visitor.toScreen(centreOf(square)));
  await visitor.press('Build');
  await visitor.run(30);
  expect((await read()).towers).toMatchObject([square]);
}

const firstTower = ({ towers: [tower] }: TowersState) => (tower ? centreOf(tower) : null);

export const PLAY_SCRIPTS: Record<keyof typeof RULES, PlayScript> = {
  campaign: { buttons: ['Campaign'], play: steerEast, ...inNode(RULES.campaign, campaignBot) },
  arcade: { buttons: ['Arcade'], play: steerEast, ...inNode(RULES.arcade, arcadeBot) },
  races: { buttons: ['Races', 'Start'], play: steerEast, ...inNode(RULES.races, raceBot) },
  attackers: { buttons: ['Star Attackers', 'Start'], play: slideRight, ...inNode(RULES.attackers, attackersBot) },
  towers: { buttons: ['Tower Defense', 'Start'], play: buildATower, ...inNode(RULES.towers, towersBot, firstTower) },
  breaker: { buttons: ['Brick Breaker', 'Start'], play: slideRight, ...inNode(RULES.breaker, breakerBot) },
};
