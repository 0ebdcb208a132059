import { SHIP_NAMES } from '@/space/content/ships';
import { worldAt } from '@/space/content/worlds';
import { createDice, pick, roll, rollPoint } from '@/engine/sim/dice';
import { distance, gap, ORIGIN } from '@/engine/sim/vector';
import { originalMap, originalRocks } from '@/games/campaign/sim/world/map';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { ARRIVAL_METRES, flareIsNear } from '@/games/campaign/sim/autopilot';
import { campaignScenario } from './scenario';
import { LONG, seconds } from '@tests/space/sim/scenario';

const STATION = { ...ORIGIN, radius: 130 };
const OUTFITS = [{}, {}, { evasive: 1 }, { evasive: 3, drive: 3 }, { keel: 2 }];

/** One seeded trip by autopilot. Returns what went wrong, if anything did. */
export function faultOfTrip(seed) {
  const dice = createDice(seed);
  const world = (seed % 8) + 1;
  const ship = SHIP_NAMES[Math.floor(seed / 8) % 6];
  const { campaign, flight, player, step, moveTo } = campaignScenario({
    world,
    ship,
    seed,
    owned: pick(dice, OUTFITS),
  });
  const { radius } = worldAt(world);
  const { dangers } = originalMap(world);
  const rocks = originalRocks(world);

  const zone = pick(dice, [...dangers, STATION]);
  const rock = pick(dice, rocks);
  const tap = pick(dice, [
    rollPoint(dice, ORIGIN, radius),
    rollPoint(dice, ORIGIN, radius),
    rollPoint(dice, ORIGIN, radius * 1.4),
    rollPoint(dice, zone, zone.radius),
    rollPoint(dice, rock, rock.radius),
  ]);
  // The short form saves time with shorter trips.
  const span = LONG ? 2 * radius : 1500 + Math.max(zone.radius, distance(tap, ORIGIN) - radius);
  const isLawful = (at) =>
    distance(at, ORIGIN) + at.radius < radius && [STATION, ...dangers, ...rocks].every((other) => gap(at, other) > 0);
  let start;
  do start = { ...rollPoint(dice, tap, span), radius: player.radius };
  while (!isLawful(start));
  moveTo(start);
  // Any moment of the flares' round will do, except one whose warning has been ignored.
  do flight.tick = Math.floor(roll(dice, 0, seconds(48)));
  while (flareIsNear(campaign));

  const trip = `${seed}: a ${ship} in world ${world}`;
  const longest = 20 + (2 * distance(start, tap)) / settingOf(campaign).rules.ships[ship].cruise;
  let events = step({ order: { type: 'course', x: Math.round(tap.x), y: Math.round(tap.y) } });
  for (let tick = 0; !events.some(({ type }) => type === 'arrived'); tick++) {
    const hit = events.find(({ type, target }) => type === 'hit' && target === player);
    if (hit || flight.kit.dose > 0) return `${trip} was hurt by ${hit?.cause ?? 'radiation'}`;
    if (tick > seconds(longest)) return `${trip} is stuck at ${Math.round(player.x)}, ${Math.round(player.y)}`;
    events = step();
  }
  // It may stop short of a tap only by as much as the tap lay in something, or past the edge.
  const barred = [STATION, ...dangers].find((other) => distance(other, tap) < other.radius + 60);
  const excuse = barred ? 2 * (barred.radius + 60) : Math.max(0, distance(tap, ORIGIN) - radius + 60);
  return distance(player, tap) > ARRIVAL_METRES + excuse + 2 ? `${trip} stopped short` : null;
}
