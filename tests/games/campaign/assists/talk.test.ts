// Lines that run over flight and quiet jobs, and the staged scene that ends each chapter.

import { describe, expect, test } from 'vitest';
import { drawingsFor } from '@assets/sprites/3d';
import { distance, offset } from '@/engine/sim/vector';
import { CLIMAX_SOUNDS } from '@/games/campaign/audio/assists/climax-sounds';
import { CLIMAX_LEAD_SECONDS, climaxSecondsOf } from '@/games/campaign/content/story/climaxes';
import { inClimax } from '@/games/campaign/devtools/assist-screens';
import { CHAPTERS } from '@/games/campaign/devtools/fixtures';
import { stagedClimax } from '@/games/campaign/sim/assists/queries';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { displayedLine } from '@/games/campaign/sim/story/dialogue';
import { finishBeat } from '@/games/campaign/sim/story/progress';
import { heardCount, linesSoFar, nextLine } from '@/games/campaign/sim/story/queries';
import { CLIMAX_SCRIPTS } from '@/games/campaign/view/climaxes';
import { paintClimax, sceneFrom, settingOfClimax, shotAt } from '@/games/campaign/view/climaxes/staging';
import { systemDrawingsIn } from '@/games/campaign/view/systems';
import { worldAt } from '@/space/content/worlds';
import { addRaider } from '@/space/sim/spawn';
import { EAST } from '@tests/space/sim/scenario';
import { watchScene } from '@tests/space/view/fake-renderer';
import { atStoryJob, storyJob } from '../job-scenario';
import { cardOf, reloaded } from '../scenario';

/** At a job's start, with its last two lines still to come. */
function briefed(id) {
  const trip = atStoryJob(storyJob(id));
  trip.campaign.story.lastHeard = linesSoFar(trip.campaign).at(-3).id;
  return trip;
}

describe('lines', () => {
  test('run over a quiet job, which does not wait for them', () => {
    const { campaign, step, until } = briefed('lightHarbourLamp');
    step();
    expect([campaign.attempt.job.kind, displayedLine(campaign).id]).toEqual(['survey', 'threeBeaconsWake']);
    until(() => !nextLine(campaign), 12);
    expect(campaign.attempt.job.kind).toBe('survey');
  });

  test('are waited for by a pilot who has chosen to', () => {
    const { campaign, order, wait, until } = briefed('lightHarbourLamp');
    order({ type: 'assists', action: 'waitForLines', waits: true });
    wait(1);
    expect([campaign.attempt, cardOf(campaign)]).toEqual([null, 'Listen']);
    until(() => campaign.attempt, 12);
    expect(nextLine(campaign)).toBeUndefined();
  });

  test('break off for a raider close by, and begin again once it has gone', () => {
    const { campaign, flight, player, wait, step } = briefed('lightHarbourLamp');
    const heard = heardCount(campaign);
    wait(1);
    campaign.attempt.ticks += 1000;
    addRaider(flightWithRules(campaign), 'tank', offset(player, 0, 400));
    step();
    expect([displayedLine(campaign), campaign.story.lineTicks]).toEqual([undefined, 0]);
    Object.assign(flight, { raiders: [], shots: [] });
    step();
    expect([displayedLine(campaign).id, heardCount(campaign)]).toEqual(['threeBeaconsWake', heard]);
  });

  test('are never spoken over a race', () => {
    const { campaign, wait } = briefed('winTruceRace');
    wait(0.2);
    expect([campaign.attempt.job.kind, displayedLine(campaign)]).toEqual(['race', undefined]);
  });
});

describe('a staged scene', () => {
  function ended(ruleset) {
    const trip = atStoryJob(storyJob('lightHarbourLamp'));
    if (ruleset) trip.campaign.ruleset = ruleset;
    finishBeat(trip.campaign, []);
    return trip;
  }

  test('holds the ship still and safe, keeps the closing lines back, and ends by itself', () => {
    const { campaign, player, until, wait } = ended();
    const { x, y, hull, shield } = player;
    addRaider(flightWithRules(campaign), 'shooter', offset(player, 0, 200)).hull = 1e6;
    wait(3, EAST);
    expect([cardOf(reloaded(campaign)), displayedLine(campaign)]).toEqual(['Watch', undefined]);
    const left = until(() => !stagedClimax(campaign), 4, EAST);
    expect(3 + left).toBeCloseTo(CLIMAX_LEAD_SECONDS + climaxSecondsOf('aVoiceInTheDark'), 1);
    expect(player).toMatchObject({ hull, shield });
    // A hull that bumps into it still nudges it.
    expect(distance(player, { x, y })).toBeLessThan(player.radius);
  });

  test('is skipped by one press, which skips no line', () => {
    const { campaign, order } = ended();
    const heard = heardCount(campaign);
    order({ type: 'skip' });
    expect([stagedClimax(campaign), heardCount(campaign)]).toEqual([undefined, heard]);
  });

  test('waits for the ship to be in its world', () => {
    const { campaign, enter, wait } = ended();
    enter(2);
    wait(0.2);
    expect(stagedClimax(campaign)).toBeUndefined();
    enter(1);
    expect(stagedClimax(campaign)).toMatchObject({ ticks: 0 });
  });

  test('is not in a replay of the first release', () => {
    expect(ended('original').campaign.assists.climax).toBeNull();
  });

  /** What is in view at each half second. */
  function framesOf(index) {
    const { id } = CHAPTERS[index];
    const campaign = inClimax(index);
    const setting = settingOfClimax(campaign, id);
    return Array.from({ length: climaxSecondsOf(id) * 2 }, (_, half) => {
      const time = half / 2 + 0.25;
      const shot = shotAt(CLIMAX_SCRIPTS[id].shots(setting), campaign.flight.player, time, false);
      const scene = sceneFrom(campaign, shot);
      const paintLandmarks = (frame) => paintClimax(frame, setting, time);
      const view = watchScene(() => scene, { zoom: shot.zoom, paintLandmarks });
      view.tick();
      const { hulls, quads } = view.draw();
      expect(distance(view.camera, shot.at)).toBeLessThan(1);
      return {
        quads,
        hulls: hulls.filter((hull) => hull.radius > 0 && view.camera.sees(hull, hull.radius)),
        all: hulls,
      };
    });
  }

  test('of each chapter is its own, moves, has its sounds, and draws only what its world has built', () => {
    const casts = CHAPTERS.map(({ id, world }, index) => {
      const built = { ...drawingsFor(), ...drawingsFor(worldAt(world).key), ...systemDrawingsIn(world) };
      const frames = framesOf(index);
      const drawn = frames.flatMap(({ all }) => all);
      expect(
        drawn.filter(({ name }) => !built[name] && !name.startsWith('asteroid')),
        id,
      ).toEqual([]);
      const figures = frames.flatMap(({ all, quads }) => [...all, ...quads]).flatMap(Object.values);
      expect(
        figures.filter((figure) => typeof figure === 'number' && !Number.isFinite(figure)),
        id,
      ).toEqual([]);
      expect(new Set(frames.map((frame) => JSON.stringify(frame))).size, id).toBe(frames.length);
      const times = [...CLIMAX_SOUNDS[id], ...CLIMAX_SCRIPTS[id].bursts].map(([time]) => time);
      expect(Math.max(...times), id).toBeLessThan(climaxSecondsOf(id));
      return [...new Set(frames.flatMap(({ hulls }) => hulls.map(({ name }) => name)))].join();
    });
    expect(new Set(casts).size).toBe(16);
  });
});
