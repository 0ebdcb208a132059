import { describe, expect, test } from 'vitest';
import { distance, offset } from '@/engine/sim/vector';
import { MAX_SUPPLIES } from '@/games/campaign/content/economy';
import { SIDE_EVENT_IDS } from '@/games/campaign/content/side-events';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { whyRefused } from '@/games/campaign/sim/orders';
import { SEAMS } from '@/games/campaign/sim/side-events/comet';
import { SEATS } from '@/games/campaign/sim/side-events/distress-call';
import { LAPSE_TICKS } from '@/games/campaign/sim/side-events';
import { roomNear } from '@/games/campaign/sim/side-events/open-space';
import { SIDE_EVENT_TEXT } from '@/games/campaign/text/side-events';
import { IDLE } from '../discovery/encounter-checks';
import { choose, craftsOf, cueOf, dealt, order, play, playedUntil, propsOf, stateOf } from './side-event-scenario';

const TICK = 1 / 60;
const healthOf = ({ flight: { player } }) => player.hull + player.shield;
const atCue = (campaign) => teleportTo(campaign, offset(cueOf(campaign), 1, cueOf(campaign).radius * 0.8));
const touch = (campaign, at) => play(teleportTo(campaign, at), TICK);
/** Keeps the ship on the cue, as a perfect pilot would. */
const riding = (campaign) => (teleportTo(campaign, cueOf(campaign)), IDLE);

describe.each(SIDE_EVENT_IDS)('%s', (id) => {
  test('costs a ship that flies straight on nothing, and leaves nothing behind', () => {
    const ahead = ({ flight: { player } }) => ({ ...offset(player, Math.PI / 2 + 0.45, 680), radius: 300 });
    const campaign = dealt(id, { place: ahead });
    const { flight } = campaign;
    const { firstId, craftIds } = campaign.visit.encounter;
    const before = [healthOf(campaign), flight.kit.salvage];
    const start = { x: flight.player.x, y: flight.player.y };
    let started = false;
    flight.rocks = [];
    const fly = () => {
      started ||= campaign.visit.encounter.started;
      flight.player.x = start.x;
      return { ...IDLE, y: 31 };
    };
    play(campaign, 14, { fly });
    expect([campaign.visit.encounter, started]).toEqual([null, false]);
    expect(healthOf(campaign)).toBeGreaterThanOrEqual(before[0]);
    expect(flight.kit.salvage).toBeGreaterThanOrEqual(before[1]);
    expect(flight.crafts.filter((craft) => craftIds.includes(craft.id))).toEqual([]);
    expect(flight.raiders.filter((raider) => raider.id >= firstId && raider.preyId > 0)).toEqual([]);
  });

  test('lapses if it is ignored', () => {
    const campaign = dealt(id);
    campaign.visit.encounter.ticks = LAPSE_TICKS.ignored;
    expect(play(campaign, 1).outcome).toBe('failed');
  });

  test('has three greetings, and words that fit', () => {
    const { name, lines, choices = {} } = SIDE_EVENT_TEXT[id];
    expect(new Set([0, 1, 2].map((host) => lines[`hello${host}`][0][1]())).size).toBe(3);
    expect(name().length).toBeLessThanOrEqual(22);
    expect(Object.values(choices).filter(([, text]) => text().length > 220)).toEqual([]);
  });
});

test('the dice choose the host and the layout', () => {
  const states = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => stateOf(dealt('distressCall', { seed })));
  expect(new Set(states.map(({ host }) => host)).size).toBe(3);
  expect(new Set(states.map(({ people }) => people[0].x)).size).toBe(states.length);
});

test('a search for more room than there is ends nearby', () => {
  const campaign = dealt('wager', { world: 5 });
  const { player } = campaign.flight;
  expect(distance(roomNear(campaign, player, 9000), player)).toBeLessThan(250);
});

test('a rescue has two seats, and one whose air runs out is not saved', () => {
  const campaign = atCue(dealt('distressCall'));
  order(campaign, { type: 'dock' });
  const { people } = stateOf(campaign);
  for (const one of people.slice(0, SEATS + 1)) touch(campaign, one);
  expect(people.filter(({ where }) => where === 'aboard')).toHaveLength(SEATS);
  for (const one of people) one.airTicks = 5;
  play(campaign, 0.2);
  expect(touch(campaign, offset(campaign.visit.encounter.place, 0, 85)).outcome).toBe('some');
});

test('the bait springs three raiders at once, and a knock flushes out one, dazed', () => {
  const [baited, knocked] = [dealt('ambush'), dealt('ambush')];
  order(atCue(baited), { type: 'dock' });
  play(baited, 0.1);
  const [rock] = craftsOf(knocked, 'falseRock');
  touch(knocked, offset(rock, 0, rock.radius + knocked.flight.player.radius + 5));
  expect([baited.flight.raiders.length, knocked.flight.raiders.length]).toEqual([3, 1]);
  expect(knocked.flight.raiders[0].maxHull).toBe(Math.ceil(baited.flight.raiders[0].maxHull / 2));
});

test('a seam of the comet gives one ore, and then blows out at a ship that stays', () => {
  const campaign = dealt('comet');
  play(campaign, 5, { fly: riding, until: ({ seamsLeft }) => seamsLeft < SEAMS });
  const health = healthOf(campaign);
  const staying = () => (teleportTo(campaign, propsOf(campaign, 'danger')[0]), IDLE);
  play(campaign, 3, { fly: staying, until: ({ ventTicks }) => ventTicks === 0 });
  expect([campaign.pilot.cargo.ferrite, healthOf(campaign) < health]).toEqual([1, true]);
});

test('the pedlar sells each ware once, two in all, and no supply past the limit', () => {
  const campaign = atCue(dealt('pedlar'));
  const { kit } = campaign.flight;
  stateOf(campaign).stock = ['repair', 'emp', 'parts'];
  Object.assign(kit.supplies, { repair: 0, emp: MAX_SUPPLIES });
  const salvage = kit.salvage;
  order(campaign, choose('repair'));
  expect([kit.supplies.repair, salvage - kit.salvage]).toEqual([1, 22]);
  expect(['repair', 'emp'].map((ware) => whyRefused(campaign, choose(ware))?.id)).toEqual([
    'noSuchOption',
    'suppliesFull',
  ]);
  order(campaign, choose('parts'));
  expect([campaign.pilot.cargo.parts, campaign.visit.encounter]).toEqual([3, null]);
});

test('the cutters pin a raider, and pay a bounty only if it dies pinned', () => {
  const killed = playedUntil(dealt('guildPatrol'), ({ pinnedId }) => pinnedId > 0);
  const spared = structuredClone(killed);
  const pinnedIn = (campaign) => campaign.flight.raiders.find(({ id }) => id === stateOf(campaign).pinnedId);
  const bountyIn = (campaign) => {
    Object.assign(campaign.flight, { shots: [], pickups: [] });
    play(campaign, TICK);
    return [stateOf(campaign).pinnedId, campaign.flight.pickups.reduce((sum, { amount }) => sum + amount, 0)];
  };
  killed.flight.raiders = killed.flight.raiders.filter((raider) => raider !== pinnedIn(killed));
  pinnedIn(spared).hull = 1000;
  play(spared, TICK);
  expect(pinnedIn(spared).slowedTicks).toBeGreaterThan(0);
  stateOf(spared).pinTicks = 1;
  expect([bountyIn(killed), bountyIn(spared)]).toEqual([
    [0, 3],
    [0, 0],
  ]);
});

test('the scavenger steals from the train of a pilot who sits on a lead, and wins', () => {
  const campaign = atCue(dealt('cargoSpill'));
  order(campaign, { type: 'dock' });
  const ours = () => stateOf(campaign).crates.filter(({ owner }) => owner === 'pilot').length;
  while (ours() < 8) touch(campaign, cueOf(campaign));
  expect(play(campaign, 30).outcome).toBe('lost');
});

test('the runaway drags a ship that does not pull, and does not tire', () => {
  const campaign = playedUntil(dealt('runaway'), ({ hooked }) => hooked);
  const { player } = campaign.flight;
  const braking = () => ({ ...IDLE, brake: true });
  play(campaign, 0.5, { fly: braking });
  const [from, { steam }] = [{ x: player.x, y: player.y }, stateOf(campaign)];
  let farthest = 0;
  play(campaign, 4, { fly: () => ((farthest = Math.max(farthest, distance(from, player))), braking()) });
  expect([farthest > 100, stateOf(campaign).steam]).toEqual([true, steam]);
});

test('the rays mend a ship that keeps its place, and leave the next gap to be found', () => {
  const campaign = dealt('migration');
  const { player } = campaign.flight;
  player.hull = 10;
  play(campaign, 5, { fly: riding, until: ({ figures }) => figures.length === 3 });
  expect([player.hull, cueOf(campaign).deed]).toEqual([10 + player.maxHull / 4, 'read']);
  play(campaign, 3.6, { fly: () => (teleportTo(campaign, offset(campaign.visit.encounter.place, 0, 290)), IDLE) });
  expect(cueOf(campaign).words).toBe('keepPlace');
  expect(Math.min(...propsOf(campaign, 'lanternRay').map((ray) => distance(ray, cueOf(campaign))))).toBeGreaterThan(60);
});

test('a meteor hurts where its ring was, and its stone pays a ship that comes after', () => {
  const early = dealt('meteorShower');
  play(early, 1);
  const [ring] = propsOf(early, 'danger');
  const late = structuredClone(early);
  play(teleportTo(early, ring), 1);
  play(late, 1);
  touch(late, ring);
  expect([early, late].map(stateOf)).toMatchObject([
    { hits: 1, caught: 0 },
    { hits: 0, caught: 1 },
  ]);
  expect(healthOf(early)).toBeLessThan(healthOf(late));
});

test('the toll’s barrier breaks only under turbo, and only guards with engines fight', () => {
  const fights = new Set();
  for (const seed of [1, 2, 3, 4]) {
    const campaign = atCue(dealt('toll', { seed }));
    const armed = craftsOf(campaign, 'tollGuard').length > 0;
    order(campaign, choose('ram'));
    touch(campaign, cueOf(campaign));
    expect(stateOf(campaign).phase).toBe('ramming');
    campaign.flight.player.vx = 400;
    play(campaign, TICK);
    expect([stateOf(campaign).phase, campaign.flight.raiders.length > 0]).toEqual(['fighting', armed]);
    fights.add(armed);
  }
  expect(fights.size).toBe(2);
});

test('a wager is lost by a pilot who never sidesteps, and a draw returns the stake', () => {
  const lost = atCue(dealt('wager'));
  const { salvage } = lost.flight.kit;
  order(lost, choose('large'));
  const drawn = structuredClone(lost);
  const returning = (campaign) => {
    if (stateOf(campaign).phase === 'parting') teleportTo(campaign, offset(campaign.visit.encounter.place, 1, 110));
    return IDLE;
  };
  stateOf(drawn).boutTicks = 1e5;
  expect([play(lost, 40, { fly: returning }).outcome, play(drawn, 1).outcome]).toEqual(['lost', 'drawn']);
  expect([lost, drawn].map(({ flight }) => flight.kit.salvage - salvage)).toEqual([-50, 0]);
});

test('a hitch-hiker’s spin is undone by turning back, and the fireworks get one charge', () => {
  const campaign = atCue(dealt('hitchHiker'));
  const { player, kit } = campaign.flight;
  stateOf(campaign).wishes = ['spin', 'fireworks'];
  order(campaign, { type: 'dock' });
  const turn = (radians) => () => ((player.heading += radians), IDLE);
  for (const radians of [0.2, -0.2, 0.2, -0.2]) play(campaign, 1, { fly: turn(radians) });
  expect(cueOf(campaign).words).toBe('spin');
  play(campaign, 2, { fly: turn(0.2) });
  kit.pulseCharge = 0;
  touch(campaign, cueOf(campaign));
  expect(kit.pulseCharge).toBe(1);
  kit.pulseCharge = 0;
  play(campaign, 0.1);
  expect(kit.pulseCharge).toBeLessThan(0.5);
});
