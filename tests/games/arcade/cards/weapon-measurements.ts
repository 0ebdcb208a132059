// Measurements that the gun, pulse and speed cards' tests share.

import { TURN } from '@/engine/sim/maths';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { dummyAt, lost, seconds } from '@tests/space/sim/scenario';
import { arena } from '../run-scenario';

const STURDY = 1e6;

export const sturdyAt = (x, y) => dummyAt(x, y, STURDY);
export const shotsOf = ({ state }, card) => state.shots.filter(({ look }) => look === card);
export const eventsOf = (game, type, card) => game.events(type).filter(({ look }) => look === card);

/** The first of each run of events that share a tick. */
export const salvoes = (events) => events.filter(({ tick }, index) => tick !== events[index - 1]?.tick);

/** Flies with each of a list of dummies held in its place beside the ship. The command may name `guns` to fit. */
export function escorted(cards, places, { guns, ...command }, during) {
  const game = arena(
    places.map(([x, y]) => sturdyAt(x, y)),
    { cards, guns },
  );
  const escorts = places.map((_, index) => game[index]);
  const { player } = game;
  game.fly(command, seconds(during), () =>
    places.forEach(([x, y], index) =>
      Object.assign(escorts[index], { x: player.x + x, y: player.y + y, vx: 0, vy: 0 }),
    ),
  );
  return { ...game, losses: escorts.map(lost), struck: escorts.map((escort) => lost(escort) > 0) };
}

/** Flies one circle of this length and a little more, to the left from a start due east. */
export function flyLoop(game, metres, eachTick = () => {}) {
  let flown = 0;
  while (flown < metres + 150) {
    const { player } = game;
    game.step(quantiseStick(offset(ORIGIN, (Math.max(0, flown - 60) / metres) * TURN, 1)));
    flown += Math.hypot(player.x - player.lastX, player.y - player.lastY);
    eachTick();
  }
}

/** The damage that cards deal to a ring of raiders while the ship circles among them. */
export function damageInBrawl(cards) {
  const game = arena(
    Array.from({ length: 6 }, (_, index) => {
      const { x, y } = offset({ x: 60, y: 130 }, index, index % 2 ? 50 : 210);
      return sturdyAt(x, y);
    }),
    { cards },
  );
  game.step({ pulse: true });
  const halt = () => game.state.raiders.forEach((raider) => Object.assign(raider, { vx: 0, vy: 0 }));
  for (let lap = 0; lap < 2; lap++) flyLoop(game, 800, halt);
  return game.state.raiders.reduce((sum, raider) => sum + lost(raider), 0);
}
