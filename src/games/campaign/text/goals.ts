import { msg, type Text } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';
import type { GoalTrackName, GoalMetric, Goal } from '../content/goals';

export const GOAL_TRACK_TEXT: Readonly<Record<GoalTrackName, Record<'name' | 'follow' | 'description', Text>>> = {
  explorer: {
    name: msg('Explorer'),
    follow: msg('Follow Explorer'),
    description: msg('Find, fight and travel. Follow it, and the card leads the way.'),
  },
  prospector: {
    name: msg({ id: 'Prospector (goal track)', message: 'Prospector' }),
    follow: msg('Follow Prospector'),
    description: msg('Mine, trade and build. Follow it, and the card leads the way.'),
  },
};

const GOALS: Readonly<Record<GoalMetric, Text>> = {
  caches: msg('{count, plural, =1 {Open a cache} other {Open # caches}}'),
  kills: msg('{count, plural, one {Destroy # raider} other {Destroy # raiders}}'),
  gunTier: msg('Own a tier {count} gun'),
  beacons: msg('{count, plural, =1 {Light a beacon} other {Light # beacons}}'),
  wrecks: msg('{count, plural, one {Break # wreck} other {Break # wrecks}}'),
  worlds: msg('{count, plural, one {Dock in # world} other {Dock in # worlds}}'),
  ships: msg('{count, plural, =2 {Own a second ship} other {Own # ships}}'),
  deepest: msg('Reach {world}'),
  mined: msg('Mine {count} ore'),
  sold: msg('{count, plural, one {Sell # good} other {Sell # goods}}'),
  drones: msg('{count, plural, one {Own # drone} other {Own # drones}}'),
  outpostWorlds: msg('{count, plural, =1 {Build an outpost} other {Have outposts in # worlds}}'),
  platforms: msg('{count, plural, =1 {Build a platform} other {Build # platforms}}'),
  raids: msg('{count, plural, =1 {Beat off a raid} other {Beat off # raids}}'),
  lines: msg('{count, plural, =1 {Open a transport line} other {Open # transport lines}}'),
  payingWorlds: msg('{count, plural, =3 {Run transport in # worlds} other {Be paid by lines in # worlds}}'),
  traded: msg('{count, plural, one {Sell # good where wanted} other {Sell # goods where wanted}}'),
  outpostLevel: msg('Raise an outpost to level {count}'),
};

export function describeGoal({ measure, count }: Goal): string {
  return GOALS[measure]({ count, world: worldName(count) });
}
