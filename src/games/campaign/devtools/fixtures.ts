// Moments of a campaign for the probe's screens, each as a short replay.

import type { Clip } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
import { nearest, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { Fitting } from '@/space/content/outfit';
import type { RAIDERS } from '@/space/content/raiders';
import { SHIP_NAMES } from '@/space/content/ships';
import { worldAt } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { teleport } from '@/space/sim/placement';
import { addRaider } from '@/space/sim/spawn';
import { OUTPOST_LEVELS } from '../content/economy';
import { GOOD_NAMES } from '../content/goods';
import type { Site } from '../content/map-layers';
import { CURRENT_RULESET } from '../content/rulesets';
import type { CampaignCommand, Order } from '../sim/command';
import { plotNear } from '../sim/economy/construction';
import { flightWithRules } from '../sim/flight-rules';
import { campaignGame } from '../sim/game';
import { executeOrder } from '../sim/orders';
import { worldRecordOf, type CampaignState } from '../sim/state';
import { chaptersOf, linesSoFar } from '../sim/story/queries';
import { currentMap } from '../sim/world/current-map';
import { liftFog } from '../sim/world/exploration';
import { wakeRocks } from '../sim/world/rock-streaming';
import { patrolsOf } from '../sim/world/squads';
import { resetShipInBerth } from '../sim/world/station';

export type CampaignReplay = Clip<CampaignState, CampaignCommand>;

const LATE_FITTINGS: readonly Fitting[] = [
  'missile',
  'beam',
  'arc',
  'rail',
  'evasive',
  'lining',
  'autoloader',
  'racks',
  'bank',
  'guard',
  'pods',
  'keel',
];
export const CHAPTERS = chaptersOf(CURRENT_RULESET);
export const SIX_DIGIT_SALVAGE = 128_850;

export function replayFrom(
  state: CampaignState,
  ticks: number,
  held: Partial<CampaignCommand> = {},
  order: Order | null = null,
): CampaignReplay {
  return {
    state,
    commands: Array.from({ length: ticks }, (_, tick) => ({
      ...NO_COMMAND,
      ...held,
      order: tick === 0 ? order : null,
    })),
  };
}

export function teleportTo(campaign: CampaignState, place: Point): CampaignState {
  teleport(campaign.flight.player, place);
  wakeRocks(campaign, true);
  liftFog(campaign);
  return campaign;
}

export function siteNearestStation(campaign: CampaignState, kind: Site['kind']): Point {
  return (
    nearest(
      ORIGIN,
      currentMap(campaign).sites.filter((site) => site.kind === kind),
    ) ?? ORIGIN
  );
}

export function hearAll(campaign: CampaignState): void {
  campaign.story.lastHeard = linesSoFar(campaign).at(-1)?.id ?? null;
}

/** Moves the story to a beat, by its indexes, with every line so far heard. Past the last chapter the story is told. */
export function jumpToBeat(campaign: CampaignState, chapter: number, beat = 0): void {
  campaign.story.beat = chaptersOf(campaign.ruleset)[chapter]?.beats[beat]?.id ?? null;
  hearAll(campaign);
}

/** Well past its arrival, with no patrol about, nobody speaking, and the card on the goal tracks. */
export function earlyCampaign(world = 1): CampaignState {
  const campaign = campaignGame.create({ seed: 1, world });
  campaign.flight.tick = seconds(5);
  campaign.pilot.following = null;
  hearAll(campaign);
  worldRecordOf(campaign).posts = Object.fromEntries(currentMap(campaign).sites.map(({ id }) => [id, seconds(3600)]));
  return campaign;
}

/** Every ship, a full rack, every good aboard, and every world seen. */
export function lateCampaign(world: number): CampaignState {
  const campaign = earlyCampaign(world);
  const { pilot, flight } = campaign;
  Object.assign(pilot, {
    ship: 'cruiser',
    ships: [...SHIP_NAMES],
    fitted: [...LATE_FITTINGS],
    drones: 6,
    drill: 3,
    rewards: 4200,
    merit: 128,
  });
  Object.assign(pilot, {
    reached: { explorer: 10, prospector: 10 },
    cargo: Object.fromEntries(GOOD_NAMES.map((good, index) => [good, index % 4 === 3 ? 12 : 2])),
  });
  for (const fitting of LATE_FITTINGS) pilot.owned[fitting] = 2;
  campaign.worlds.forEach((record, index) =>
    Object.assign(record, { visited: index < 7 || world === 8, docked: index < 7 }),
  );
  flight.kit.salvage = SIX_DIGIT_SALVAGE;
  resetShipInBerth(campaign);
  return campaign;
}

/** In a cloud with a full dose, no shield, and only so much hull. */
export function inRadiationCloud(campaign: CampaignState, hull: number): CampaignState {
  teleportTo(campaign, currentMap(campaign).hazards.clouds[0] ?? ORIGIN);
  Object.assign(campaign.flight.player, { hull, shield: 0 });
  campaign.flight.kit.dose = 1;
  return campaign;
}

/** As many buildings as a world takes, and a line. The ship ends beside the last outpost. */
export function withAllBuildings(campaign: CampaignState): CampaignState {
  const fields = currentMap(campaign)
    .sites.filter(({ kind }) => kind === 'field')
    .slice(0, OUTPOST_LEVELS.length);
  for (const field of fields.toReversed()) {
    teleportTo(campaign, offset(field, -1.2, 110));
    for (const kind of ['outpost', 'platform', 'platform'] as const) {
      const plot = plotNear(campaign, kind, field);
      if (plot) executeOrder(campaign, { type: 'build', kind, ...plot }, []);
    }
  }
  executeOrder(campaign, { type: 'line' }, []);
  campaign.flight.kit.salvage = SIX_DIGIT_SALVAGE;
  return campaign;
}

function surroundWithRaiders(campaign: CampaignState, models: readonly (keyof typeof RAIDERS)[]): CampaignState {
  const { flight } = campaign;
  models.forEach((model, index) => {
    const side = (index % 2 === 0 ? 1 : -1) * (Math.PI / 2) + Math.sin(index * 2.1) * 0.75;
    addRaider(flightWithRules(campaign), model, offset(flight.player, side, 260 + index * 22));
  });
  return campaign;
}

function showcasePointOf(campaign: CampaignState): Point {
  const { hazards } = currentMap(campaign);
  const [gyre, fence, hole] = [nearest(ORIGIN, hazards.gyres), nearest(ORIGIN, hazards.fences), hazards.holes[0]];
  if (gyre) return offset(gyre, 0.9, gyre.radius - 90);
  if (fence) return offset(fence, -Math.PI / 2, 170);
  if (hole && worldAt(campaign.world).law.greatHole) return offset(hole, -0.3, 1000);
  return offset(siteNearestStation(campaign, 'field'), 0.5, 620);
}

/** A fight with one of a world's patrols, where its law is on show. */
export function worldFightReplay(world: number): CampaignReplay {
  const campaign = earlyCampaign(world);
  const { pilot, flight } = campaign;
  const ship = SHIP_NAMES[(world - 1) % SHIP_NAMES.length] ?? 'scout';
  const guns = (['cannon', 'ion', 'scatter', 'missile', 'beam', 'arc', 'rail', 'mine'] as const).slice(
    world - 1,
    world,
  );
  Object.assign(pilot, { ship, ships: [ship], fitted: guns, owned: Object.fromEntries(guns.map((gun) => [gun, 1])) });
  resetShipInBerth(campaign);
  teleportTo(campaign, showcasePointOf(campaign));
  // Shortly before a flare, and as an arc is due.
  const fence = nearest(ORIGIN, currentMap(campaign).hazards.fences);
  flight.tick = fence ? seconds(9) - fence.phaseTicks : seconds(20);
  return replayFrom(
    surroundWithRaiders(
      campaign,
      patrolsOf(campaign)
        .slice(1, 3)
        .flatMap(({ raiders }) => raiders),
    ),
    seconds(1.6),
    { y: 14 },
  );
}

/** Every button showing, a dose, a raid and a full hold. */
export function raidReplay(): CampaignReplay {
  const campaign = withAllBuildings(lateCampaign(7));
  const outpost = worldRecordOf(campaign).buildings.findLast(({ kind }) => kind === 'outpost');
  campaign.visit.raid = { buildingId: outpost?.id ?? 0, ticks: 1 };
  Object.assign(campaign.flight.kit, { dose: 0.7, supplies: { repair: 12, emp: 10, stasis: 0 } });
  return replayFrom(
    surroundWithRaiders(campaign, [
      'carrier',
      'bulwark',
      'marksman',
      'missileBoat',
      'mender',
      'mineLayer',
      'lancer',
      'dasher',
    ]),
    seconds(1.5),
    {},
    { type: 'drones' },
  );
}
