import { addCreep, advanceCreep } from '@/games/towers/sim/creeps';
import { towers } from '@/games/towers/sim/game';
import { COLUMNS, ROWS, squareAt } from '@/games/towers/sim/grid';
import { hasHeldAllWaves } from '@/games/towers/sim/waves';
import { addTower } from '@/games/towers/sim/orders';
import { distanceFieldOf } from '@/games/towers/sim/obstacles';
import { seconds } from '@/engine/sim/ticks';

export const ROAD = 1;
export const OPEN_FLOOR = 2;
export const COURSES = [1, 2, 3, 4, 5, 6];
/** The middle of the square on which `singleTowerScenario` puts its tower. */
export const TOWER_POSITION = { x: 140, y: 220 };

/** A design from its top rows. The rest of the field is gap. */
export function designOf(world, rows, choices = {}) {
  const cells = rows.map((row) => row.padEnd(COLUMNS, '_')).join('');
  return { world, length: 0, waves: 0, strength: 1, ...choices, cells: cells.padEnd(COLUMNS * ROWS, '_') };
}

/** A game on a course or a design, with gold to spare, in which no wave comes until one is called. */
export function towersScenario(course = OPEN_FLOOR, changes = {}) {
  const setup = typeof course === 'number' ? { course } : { design: course };
  const state = Object.assign(towers.create({ seed: 1, ...setup }), { gold: 10_000 }, changes);
  const log = [];
  const step = (order) => {
    const events = towers.step(state, { order });
    log.push(...events.map((event) => ({ ...event, tick: state.tick })));
    return events;
  };
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) step(null);
  };
  const until = (isDone) => {
    for (let tick = 0; !isDone(); tick++) {
      if (tick > seconds(300)) throw new Error('It never happened.');
      step(null);
    }
  };
  const events = (type) => log.filter((event) => event.type === type);
  const build = (kind, column, row) => step({ type: 'build', kind, column, row });

  /** A creep that stands still at an offset from `TOWER_POSITION`, with hull to spare and no armour. */
  const dummy = (x, y, { kind = 'grunt', ...rest } = {}) => {
    const creep = addCreep(state, kind, 1);
    const place = { x: TOWER_POSITION.x + x, y: TOWER_POSITION.y + y };
    const goal = kind === 'flyer' ? creep.goal : squareAt(place);
    Object.assign(creep, place, { lastX: place.x, lastY: place.y, goal, lane: { x: 0, y: 0 } });
    Object.assign(creep, { hull: 10_000, maxHull: 10_000, armour: 0, frozenTicks: 1e6 }, rest);
    advanceCreep(creep, distanceFieldOf(state), 0);
    return creep;
  };
  return { state, step, run, until, events, build, dummy };
}

/** One tower on an open floor: of the first tier, or of the last if a branch is given. */
export function singleTowerScenario(kind, branch = null) {
  const scene = towersScenario();
  const tower = Object.assign(addTower(scene.state, kind, squareAt(TOWER_POSITION)), {
    tier: branch === null ? 1 : 3,
    branch,
  });
  /** Fires once, and lets the shot land. */
  const volley = () => {
    tower.reloadTicks = 0;
    scene.run(1);
    tower.reloadTicks = 1e6;
    scene.until(() => scene.state.shots.length + scene.state.blasts.length === 0);
  };
  return { ...scene, tower, volley };
}

/** Plays until every wave is held or the game is lost. */
export function playUntilHeldOrLost(player, setup) {
  const state = towers.create(setup);
  while (state.lives > 0 && !hasHeldAllWaves(state) && state.tick < seconds(30 * 60)) towers.step(state, player(state));
  return state;
}
