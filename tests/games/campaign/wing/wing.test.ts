import { describe, expect, test } from 'vitest';
import { createDice, pick, roll } from '@/engine/sim/dice';
import { distance } from '@/engine/sim/vector';
import { LOST_PILOTS, STANCES, WINGMAN_IDS } from '@/games/campaign/content/wing/pilots';
import { atJob } from '@/games/campaign/devtools/story-screens';
import { withCrew } from '@/games/campaign/devtools/wing-fixtures';
import { findIdOf } from '@/games/campaign/content/finds/ids';
import { findById, updateFindRecord } from '@/games/campaign/sim/discovery/queries';
import { campaignGame } from '@/games/campaign/sim/game';
import { executeOrder } from '@/games/campaign/sim/orders';
import { fillWingStep } from '@/games/campaign/sim/wing/guide';
import { levelOf } from '@/games/campaign/sim/wing/queries';
import { circuitOf } from '@/games/campaign/sim/world/ring-race';
import { patrolsOf } from '@/games/campaign/sim/world/squads';
import { WINGMAN_TEXT } from '@/games/campaign/text/wing/lines';
import { NO_COMMAND } from '@/space/sim/command';
import { addRock } from '@/space/sim/spawn';
import { FLEEING } from '@/space/sim/state';
import { reloaded, throughRecords } from '../scenario';
import { STURDY, wingScenario } from './wing-scenario';

const run = (campaign, ticks, order = null) => {
  for (let tick = 0; tick < ticks; tick++) campaignGame.step(campaign, { ...NO_COMMAND, order: tick ? null : order });
};
const flying = ({ visit }) => visit.wing.fliers.map(({ id }) => id);

describe('the crew', () => {
  test('is hired once, at one station, and the newcomer takes the oldest place', () => {
    const { campaign, kit, order, dock } = wingScenario(['tansy', 'odo'], { world: 2, salvage: 1000 });
    const hire = (id) => order({ type: 'wing', action: 'hire', id });
    expect(hire('bram')).toMatch(/dock/i);
    dock();
    for (const id of ['nix', 'marl']) expect(hire(id)).toBe('That pilot is not for hire here');
    expect(hire('bram')).toBeUndefined();
    expect(hire('bram')).toBe('That pilot is not for hire here');
    expect([kit.salvage, flying(campaign)]).toEqual([300, ['odo', 'bram']]);
  });

  test('gains each pilot who is found, and one takes a free place at once', () => {
    const { campaign, wait, news } = wingScenario([]);
    for (const id of [findIdOf(3, 'pilot'), findIdOf(1, 'relic'), 'secret', findIdOf(8, 'pilot')]) {
      updateFindRecord(campaign, id, { outcome: 'rescued' });
      wait(1);
    }
    expect(news('joined').map(({ id }) => id)).toEqual(['marl', 'glim', 'wren']);
    expect(flying(campaign)).toEqual(['marl', 'glim']);
  });

  test('is chosen at a station, where the guide fills a free place', () => {
    const { campaign, order, dock } = wingScenario(['tansy', 'odo', 'marl']);
    expect([flying(campaign), fillWingStep(campaign)]).toEqual([['tansy', 'odo'], undefined]);
    dock();
    expect(order({ type: 'wing', action: 'choose', id: 'wren' })).toBe('That pilot has not joined you');
    order({ type: 'wing', action: 'choose', id: 'marl' });
    order({ type: 'wing', action: 'rest', id: 'odo' });
    expect(flying(campaign)).toEqual(['marl']);
    order(fillWingStep(campaign).order);
    expect(flying(campaign)).toEqual(['marl', 'tansy']);
  });

  test('is unknown to the first ruleset', () => {
    const { campaign, dock, order } = wingScenario([], { world: 2, salvage: 1000 });
    campaign.ruleset = 'original';
    dock();
    expect(order({ type: 'wing', action: 'hire', id: 'bram' })).toBeDefined();
  });

  test('says nothing that is too long for the strip', () => {
    for (const { joined, order, kills, beaten, grown, worlds } of Object.values(WINGMAN_TEXT))
      for (const line of [joined, order, beaten, grown, ...kills, ...Object.values(worlds)])
        expect(line().length, line()).toBeLessThanOrEqual(85);
  });
});

describe('the wing', () => {
  test('keeps up under turbo and through a jump, and never hurts the pilot', () => {
    const { campaign, player, craftOf, wait, enter, events } = wingScenario(['tansy', 'odo']);
    wait(3, { x: 0, y: 31, turbo: true });
    expect(distance(craftOf('odo'), player)).toBeLessThan(140);
    enter(2);
    wait(1);
    expect(flying(campaign)).toEqual(['tansy', 'odo']);
    expect(events('hit')).toEqual([]);
  });

  test('does not jam the pilot when it is pinched against rocks', () => {
    const { flight, player, craftOf, wait } = wingScenario(['odo']);
    const odo = craftOf('odo');
    const { x, y } = player;
    Object.assign(odo, { x, y: y + player.radius + odo.radius + 0.5 });
    for (const side of [1, -1]) addRock(flight, { kind: 'asteroid', radius: 60, x: x + side * 62, y: odo.y + 56.5 });
    player.vy = 200;
    wait(0.5, { x: 0, y: 31 });
    expect(player.y - y).toBeGreaterThan(30);
  });

  test('attacks the nearest raider, or the one that is aimed at, and does not while it follows', () => {
    const { dummy, stance, wait, step, craftOf } = wingScenario(['marl']);
    Object.assign(craftOf('marl'), STURDY);
    const [near, far] = [dummy(0, 480, STURDY), dummy(0, -620, STURDY)];
    const hurt = () => [near, far].map(({ hull }) => hull < STURDY.hull);
    wait(3);
    expect(hurt()).toEqual([false, false]);
    stance('attack');
    wait(3);
    expect(hurt()).toEqual([true, false]);
    step({ aim: far.id });
    wait(5);
    expect(hurt()).toEqual([true, true]);
  });

  test('guards a place until the pilot has gone too far', () => {
    const { campaign, player, stance, moveTo, wait, craftOf } = wingScenario(['marl']);
    const post = { x: player.x, y: player.y };
    stance('guard');
    moveTo({ x: post.x, y: 1300 });
    wait(4);
    expect(distance(craftOf('marl'), post)).toBeLessThan(130);
    moveTo({ x: post.x, y: 1700 });
    wait(1);
    expect(campaign.visit.wing.stance).toBe('follow');
    expect(distance(craftOf('marl'), player)).toBeLessThan(140);
  });

  test('guards the freighter of an escort', () => {
    const campaign = withCrew(atJob('escort'), ['marl']);
    run(campaign, 2);
    run(campaign, 120, { type: 'wing', action: 'stance', stance: 'guard' });
    expect(campaign.visit.wing).toMatchObject({
      stance: 'guard',
      post: { wardId: campaign.attempt.state.freighterId },
    });
  });

  test('holds its fire at a runner, at a sealed raider, and through a wreck', () => {
    const { dummy, flight, player, craftOf, step, events } = wingScenario(['corvin']);
    const { x, y } = craftOf('corvin');
    addRock(flight, { kind: 'wreck', x: x - 120, y, radius: 60 });
    dummy(x - player.x - 240, y - player.y);
    dummy(200, 0, { preyId: FLEEING });
    const sealed = dummy(0, 200, { guard: 0.98 });
    for (let tick = 0; tick < 70; tick++) step();
    const fired = () => events('fire').filter(({ side }) => side === 'player').length;
    expect(fired()).toBe(0);
    step({ aim: sealed.id });
    expect(fired()).toBe(1);
  });

  test('leaves a find’s raiders to the pilot', () => {
    const { campaign, dummy, wait, events, news, stance } = wingScenario(['odo', 'corvin'], {
      at: findById(findIdOf(1, 'outlaw')).place,
    });
    wait(0.5);
    expect(campaign.visit.encounter.id).toBe(findIdOf(1, 'outlaw'));
    dummy(150, 0);
    stance('attack');
    wait(2);
    expect([...news('habit'), ...events('fire').filter(({ side }) => side === 'player')]).toEqual([]);
  });

  test.each(['courier', 'lure'])('stays out of a %s job, and is back after it', (kind) => {
    const campaign = withCrew(atJob(kind), ['odo']);
    run(campaign, 5, { type: 'assists', action: 'way', way: 'usual' });
    expect([campaign.attempt.job.kind, flying(campaign)]).toEqual([kind, []]);
    run(campaign, 2, { type: 'abandon', id: 0 });
    expect(flying(campaign)).toEqual(['odo']);
  });

  test('stays out of a race', () => {
    const { campaign, moveTo, order, flight, news } = wingScenario(['odo', 'wren']);
    moveTo(circuitOf(1)[0]);
    order({ type: 'dock' });
    expect(campaign.visit.race).not.toBeNull();
    expect(flight.crafts.filter(({ kind }) => kind === 'wingman')).toEqual([]);
    expect(news('stoodDown')).toHaveLength(1);
  });

  test('is towed home when beaten, stays there through a jump, and is back whole at the next docking', () => {
    const { campaign, raider, craftOf, until, news, events, enter, wait, dock, stance } = wingScenario(['marl']);
    craftOf('marl').hull = 1;
    raider('shooter', 200, 0, { ...STURDY, preyId: craftOf('marl').id });
    until(() => news('beaten').length > 0, 6);
    expect(events('kill')).toEqual([]);
    expect(stance('attack')).toBe('Nobody is on your wing');
    enter(1);
    wait(2);
    expect(flying(campaign)).toEqual([]);
    dock();
    expect(craftOf('marl').hull).toBe(130);
  });

  test('grows from kills and new worlds, speaks seldom, and is tougher where the threat is higher', () => {
    const { campaign, dummy, until, flight, craftOf, enter, step, news } = wingScenario(['corvin']);
    flight.tick += 60 * 600;
    for (let kill = 0; kill < 15; kill++) {
      dummy(150, 0, { hull: 1 });
      until(() => flight.raiders.length === 0, 3);
    }
    expect([levelOf(campaign, 'corvin'), craftOf('corvin').maxHull]).toEqual([2, 86]);
    expect(news('remark')).toHaveLength(1);
    for (const world of [8, 1, 8]) {
      enter(world);
      step();
    }
    expect(campaign.wing.crew.corvin.experience).toBe(15 + 8);
    expect(craftOf('corvin').maxHull).toBe(177);
  });
});

describe('in a fight', () => {
  /** A parked ship meets the world's heaviest patrol again and again. */
  function fight(world, crew, options) {
    const scene = wingScenario(crew, { world, at: { x: 900, y: 0 }, ...options });
    const { campaign, flight, player } = scene;
    let seconds = 0;
    for (let wave = 0; wave < 4 && player.hull > 0; wave++) {
      patrolsOf(campaign)
        .at(-1)
        .raiders.forEach((model, index) => scene.raider(model, 450, index * 80 - 160));
      if (crew.length > 0) scene.stance('attack');
      seconds += scene.until(() => flight.raiders.length === 0 || player.hull <= 0, 200);
    }
    return { seconds, lost: player.hull <= 0, damage: scene.events('hit', player).length };
  }

  test('two wingmen shorten it, and spare the pilot', () => {
    const outfit = { armed: true, ship: 'gunship' };
    const [alone, winged] = [fight(3, [], outfit), fight(3, ['odo', 'corvin'], outfit)];
    expect(winged.seconds).toBeLessThan(alone.seconds * 0.8);
    expect(winged.damage).toBeLessThan(alone.damage);
  });

  test.each([
    ['corvin', 'bram'],
    ['zia', 'edda'],
    ['odo', 'sable'],
  ])('%s and %s do not win it for a pilot who does nothing', (...crew) => {
    expect(fight(5, crew).lost).toBe(true);
  });
});

test.each([1, 2, 3])('random orders earn nothing, and a save in mid-fight plays on the same (seed %i)', (seed) => {
  const dice = createDice(seed);
  const scene = wingScenario(LOST_PILOTS.slice(seed * 2 - 2), { world: 2, salvage: 900, seed, armed: true });
  const { campaign, kit } = scene;
  for (let turn = 0; turn < 150; turn++) {
    const before = kit.salvage;
    if (roll(dice) < 0.15) scene.dock();
    const action = pick(dice, ['stance', 'hire', 'choose', 'rest']);
    executeOrder(campaign, { type: 'wing', action, id: pick(dice, WINGMAN_IDS), stance: pick(dice, STANCES) }, []);
    scene.wait(0.05);
    expect(kit.salvage).toBeLessThanOrEqual(before);
    expect(flying(campaign).toSorted()).toEqual(campaign.wing.chosen.toSorted());
    expect(campaign.flight.crafts.filter(({ kind }) => kind === 'wingman')).toHaveLength(campaign.wing.chosen.length);
  }
  if (campaign.visit.docked) scene.order({ type: 'dock' });
  scene.moveTo({ x: 1500, y: 0 });
  for (const y of [-200, 200]) scene.raider('tank', 100, y);
  scene.wait(2);
  const copies = [reloaded(campaign), throughRecords(campaign)];
  for (const one of [campaign, ...copies]) run(one, 120);
  for (const copy of copies) expect(JSON.parse(JSON.stringify(copy))).toEqual(JSON.parse(JSON.stringify(campaign)));
});
