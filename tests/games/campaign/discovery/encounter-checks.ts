// What must hold of every find and side event, and the means to play one.

import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { distance, gap, ORIGIN } from '@/engine/sim/vector';
import { DRAWINGS } from '@assets/sprites/3d';
import { worldAt } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { encounterPilot } from '@/games/campaign/bot/encounter-pilot';
import { FINDS } from '@/games/campaign/content/finds';
import { CAMPAIGN_HULLS } from '@/games/campaign/content/rulesets';
import { campaignAtFind } from '@/games/campaign/devtools/find-fixtures';
import { findRecordOf } from '@/games/campaign/sim/discovery/queries';
import { scriptOf } from '@/games/campaign/sim/discovery/registry';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { campaignGame } from '@/games/campaign/sim/game';
import { waypointsOf } from '@/games/campaign/sim/jobs/routes';
import { lampPlaceOf } from '@/games/campaign/sim/lamps/queries';
import { originalMap, originalRocks, SHELTER } from '@/games/campaign/sim/world/map';
import { circuitOf } from '@/games/campaign/sim/world/ring-race';
import { encounterTextOf } from '@/games/campaign/text/discovery/names';
import { viewIn } from '@/games/campaign/view/discovery';
import { systemDrawingsIn } from '@/games/campaign/view/systems';
import { reloaded } from '@tests/games/campaign/scenario';
import { seconds } from '@tests/space/sim/scenario';

export const IDLE = { ...NO_COMMAND, order: null };
const ROOM_METRES = 20;

/**
 * Plays the encounter that the ship is at until it ends, or the ship is lost or time is up. `pilot` replaces the bot,
 * and `each` sees every tick.
 */
export function playEncounter(campaign, { skill = 'expert', seed = 1, choice = 0, longest = 240, pilot, each } = {}) {
  const fly = pilot ?? encounterPilot(skill, seed, choice);
  const events = [];
  let ticks = 0;
  const ended = () => events.find(({ kind }) => kind === 'ended');
  for (; ticks < seconds(longest) && !ended() && !campaign.visit.docked; ticks++) {
    for (const { own } of campaignGame.step(campaign, fly(campaign))) if (own?.type === 'discovery') events.push(own);
    each?.(campaign, ticks);
  }
  const failures = events.filter(({ kind }) => kind === 'failed').length;
  return { campaign, outcome: ended()?.outcome, seconds: ticks / seconds(1), failures, events };
}

export const idleFor = (campaign, longest) => playEncounter(campaign, { pilot: () => IDLE, longest });
export const stateOf = (campaign) => campaign.visit.encounter?.state;

/** The expert plays until something holds, and then lets go. */
export function playUntil(campaign, holds) {
  const fly = encounterPilot('expert', 1);
  for (let tries = 0; !holds(stateOf(campaign)); tries++) {
    if (tries > 15_000) throw new Error(`It never came to be that ${holds}`);
    playEncounter(campaign, { pilot: fly, longest: 1 / 60 });
  }
  return campaign;
}

/** The expert plays until it has taken the encounter up, or has ended it. */
export function playUntilStarted(campaign) {
  const [pilot, events] = [encounterPilot('expert', 1), []];
  const isOver = () => campaign.visit.encounter?.started || events.some(({ kind }) => kind === 'ended');
  for (let second = 0; second < 30 && !isOver(); second++)
    events.push(...playEncounter(campaign, { pilot, longest: 1 }).events);
  return { campaign, events };
}

/** What a fixture of this size would stand on, or in the way of. */
function obstructionsAt(world, circle) {
  const { sites, dangers } = originalMap(world);
  const named = {
    rock: originalRocks(world).filter(({ kind }) => kind !== 'debris'),
    site: sites.filter(({ kind }) => kind !== 'post'),
    danger: dangers,
    waypoint: waypointsOf(world).map((at) => ({ ...at, radius: 85 })),
    ring: circuitOf(world).map((ring) => ({ ...ring, radius: ring.radius + 80 })),
    lamp: [lampPlaceOf(world)],
  };
  return Object.keys(named).filter((name) => named[name].some((other) => gap(circle, other) < ROOM_METRES));
}

/** Plays it through a save every few seconds, and checks that all it shows has words and a drawing. */
export function expectSoundPlay(makeCampaign, id) {
  const [cues, models, looks] = [new Set(), new Set(), new Set()];
  const whole = playEncounter(makeCampaign(), {
    each(campaign, ticks) {
      if (ticks % 20 > 0) return;
      const cue = campaign.visit.encounter?.id === id && encounterDisplay(campaign).cue;
      for (const { look } of encounterDisplay(campaign)?.props ?? []) looks.add(look);
      if (cue) cues.add(cue.words);
      if (cue?.options) expect(encounterTextOf(id).choices?.[cue.words]).toBeDefined();
      for (const { model } of [...campaign.flight.raiders, ...campaign.flight.crafts]) models.add(model);
    },
  });
  const saved = playEncounter(makeCampaign(), {
    each: (campaign, ticks) => ticks % 301 === 0 && Object.assign(campaign, reloaded(campaign)),
  });
  expect(whole.outcome).toBeDefined();
  expect(hashState(reloaded(saved.campaign))).toBe(hashState(reloaded(whole.campaign)));
  const text = encounterTextOf(id);
  expect([...cues].filter((cue) => text.cues[cue]({ count: 10 }).length > 22)).toEqual([]);
  const remarks = [...Object.values(text.lines), ...Object.values(text.outcomes)].flat();
  expect(remarks.map(([, line]) => line()).filter((line) => line.length > 85)).toEqual([]);
  const { world } = whole.campaign;
  expect([...looks].filter((look) => !viewIn(world).props[look])).toEqual([]);
  expect(whole.events.filter(({ effect }) => effect && !viewIn(world).effects[effect])).toEqual([]);
  const drawings = { ...DRAWINGS, ...systemDrawingsIn(world), ...viewIn(world).ships };
  expect([...models].filter((model) => model !== 'station' && model !== 'greatLamp' && !drawings[model])).toEqual([]);
  return whole;
}

export function describeFindsOf(world) {
  describe.each(FINDS.filter((find) => find.world === world).map((find) => [find.id, find]))('%s', (id, { place }) => {
    test('stands on clear ground, apart from the other finds', () => {
      const others = FINDS.filter((other) => other.world === world && other.id !== id);
      expect(others.filter((other) => gap(other.place, place) < 0)).toEqual([]);
      expect(distance(place, ORIGIN)).toBeGreaterThan(SHELTER.radius);
      expect(distance(place, ORIGIN) + place.radius / 2).toBeLessThan(worldAt(world).radius);
      const campaign = campaignAtFind(id);
      for (const outcome of [null, ...Object.keys(scriptOf(id).rewards)])
        for (const fixture of scriptOf(id).fixtures?.({ campaign, place, outcome }) ?? []) {
          const { radius } = CAMPAIGN_HULLS.crafts[fixture.model];
          expect([fixture.name, obstructionsAt(world, { ...fixture, radius })]).toEqual([fixture.name, []]);
        }
    });

    test('is done by the expert from what it shows, the same through a save, and only once', () => {
      const { campaign, outcome } = expectSoundPlay(() => campaignAtFind(id), id);
      expect(findRecordOf(campaign, id).outcome).toBe(outcome);
      const again = playEncounter(campaign, { longest: 5 });
      expect(campaign.visit.encounter?.id).not.toBe(id);
      expect(again.outcome).toBeUndefined();
    });

    test('is not done by a pilot who does nothing, and starts no fight unasked', () => {
      const { campaign, outcome } = playEncounter(campaignAtFind(id), { pilot: () => IDLE, longest: 8 });
      expect([outcome, campaign.flight.raiders.filter(({ preyId }) => preyId > 0)]).toEqual([undefined, []]);
    });
  });
}
