// A liner on the great hole's rim, where it is still the night that the lamps went out. The ship slows as it nears,
// and must thread three rings of that night's gunfire, which has not arrived yet.

import * as v from 'valibot';
import { inverseLerp, sin, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, offset, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { createProp, defineScript, type Prop } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { damageFactorOf } from '../../flight-rules';
import type { CampaignState } from '../../state';

export interface LongMinuteWords {
  line: 'sighted' | 'slowing';
  cue: 'gap' | 'board';
  option: 'tell' | 'leave' | 'clock';
  outcome: 'tell' | 'leave' | 'clock';
}

const StateSchema = v.object({ slowed: v.boolean() });

const FIELD = { metres: 470, mostSlowing: 0.62 };
/** From the outside in. Each has one gap, and swings to and fro at up to `spin` radians a second. */
const RINGS = [
  { metres: 400, bolts: 34, spin: 0.07 },
  { metres: 290, bolts: 26, spin: -0.1 },
  { metres: 185, bolts: 17, spin: 0.13 },
] as const;
type Ring = (typeof RINGS)[number];
/** The gaps keep to the south-west, where no rock blocks the lanes between the rings and the hole pulls least. */
const GAP_SECTOR = { middle: 3.85, reach: 0.6 };
const BOLT = { radius: 9, damage: 9, gapMetres: 95 };
const BOARDING_METRES = 145;
/** Left as it is, the field holds a raider or a shot in stasis for this long after it has gone. */
const STASIS_TICKS = 20;

const gapBearingOf = ({ flight }: CampaignState, ring: Ring): number =>
  GAP_SECTOR.middle + GAP_SECTOR.reach * sin(ring.metres + (ring.spin / GAP_SECTOR.reach) * flight.tick * TICK_SECONDS);

function boltsOf(campaign: CampaignState, place: Point): Prop[] {
  return RINGS.flatMap((ring) => {
    const clear = BOLT.gapMetres / ring.metres;
    return Array.from({ length: ring.bolts }, (_, bolt) => {
      const direction = gapBearingOf(campaign, ring) + clear + ((TURN - 2 * clear) * bolt) / (ring.bolts - 1);
      return createProp('hangingBolt', offset(place, direction, ring.metres), BOLT.radius, {
        direction,
        harmful: true,
      });
    });
  });
}

const fieldAt = (place: Point): Prop => createProp('slowField', place, FIELD.metres);

/** The way in runs along the outside of the next ring to its gap, and then through. */
function nextWayIn(campaign: CampaignState, place: Circle): Point | undefined {
  const { player } = campaign.flight;
  const ring = RINGS.find(({ metres }) => distance(player, place) > metres - 35);
  if (!ring) return undefined;
  const [gapBearing, shipBearing] = [gapBearingOf(campaign, ring), bearing(place, player)];
  const turn = wrapAngle(gapBearing - shipBearing);
  if (Math.abs(turn) * ring.metres < BOLT.gapMetres / 2) return offset(place, gapBearing, ring.metres - 55);
  return offset(place, shipBearing + Math.sign(turn) * Math.min(Math.abs(turn), 0.45), ring.metres + 58);
}

export const longMinute = defineScript<v.InferOutput<typeof StateSchema>, LongMinuteWords>({
  state: StateSchema,
  rewards: {
    tell: { salvage: 60, favour: 3, goods: { medicine: 8 } },
    leave: { supplies: { stasis: 3 } },
    clock: { salvage: 260 },
  },
  leashMetres: 200,
  fixtures: ({ place, outcome }) =>
    outcome === null || outcome === 'leave' ? [{ ...place, name: 'liner', model: 'longMinute', heading: 0.4 }] : [],

  scenery({ campaign, place, outcome }) {
    if (outcome === null) return [fieldAt(place), ...boltsOf(campaign, place)];
    return outcome === 'leave'
      ? [fieldAt(place)]
      : [createProp('streamers', place, 130, { share: Number(outcome === 'tell') })];
  },

  aftermath({ campaign: { flight }, place, outcome }) {
    if (outcome !== 'leave' || distance(flight.player, place) > 2 * FIELD.metres) return;
    for (const thing of [...flight.raiders, ...flight.shots.filter(({ side }) => side === 'raider')])
      if (distance(thing, place) < FIELD.metres) thing.slowedTicks = Math.max(thing.slowedTicks, STASIS_TICKS);
    if (distance(flight.player, place) < BOARDING_METRES) flight.kit.supplies.stasis ||= 1;
  },

  begin({ say }) {
    say('sighted');
    return { slowed: false };
  },

  feature: ({ campaign, place, leeway }) => ({
    afterMove({ state: { player } }) {
      const slowing = FIELD.mostSlowing * inverseLerp(distance(player, place), FIELD.metres, FIELD.metres * 0.8);
      player.x -= (player.x - player.lastX) * slowing;
      player.y -= (player.y - player.lastY) * slowing;
    },
    afterCollisions(flight) {
      const { player } = flight.state;
      if (distance(player, place) < FIELD.metres && boltsOf(campaign, place).some((bolt) => gap(bolt, player) < 0))
        applyDamage(flight, player, { damage: (BOLT.damage * damageFactorOf(campaign.world)) / leeway, cause: 'shot' });
    },
  }),

  run({ state, campaign, place, encounter, say }) {
    if (state.slowed || distance(campaign.flight.player, place) > RINGS[0].metres) return undefined;
    encounter.started = state.slowed = true;
    say('slowing');
    return undefined;
  },

  show({ campaign, place }) {
    const way = nextWayIn(campaign, place);
    const options = [{ id: 'tell' }, { id: 'leave' }, { id: 'clock' }] as const;
    return {
      props: [fieldAt(place), ...boltsOf(campaign, place)],
      cue: way
        ? cueAt(way, 22, { deed: 'fly', words: 'gap' })
        : cueAt(place, BOARDING_METRES, { deed: 'board', words: 'board', options }),
    };
  },

  act({ effect, place }, option) {
    effect('minuteEnds', place);
    return option;
  },
});
