import { msg, t, type Text } from '@/engine/i18n/messages';
import { FEATS, type Chapter, type FeatName } from '../../content/feats';

export const CHAPTER_NAMES: Readonly<Record<Chapter, Text>> = {
  voyage: msg('The Voyage'),
  flying: msg('Gunnery'),
  builds: msg('Builds'),
  laws: msg('The Worlds'),
  flagships: msg('Duels'),
  travels: msg('Far and Wide'),
};

// prettier-ignore
const FEAT_TEXT: Readonly<Record<FeatName, readonly [name: Text, goal: Text]>> = {
  firstLight: [msg('First Light'), msg('Free a world.')],
  threeLamps: [msg('Three Lamps'), msg('Free {goal} worlds in one run.')],
  homecoming: [msg('Homecoming'), msg('Free all {goal} worlds in one run.')],
  fairFight: [msg('A Fair Fight'), msg('Free all {goal} worlds on Normal or harder.')],
  farShore: [msg('The Far Shore'), msg('Free {goal} worlds in one run of Endless.')],
  intoTheRed: [msg('Into the Red'), msg('Free {goal} worlds in one run on Overload or harder.')],
  steadyHand: [msg('Steady Hand'), msg('Free all {goal} worlds on Overload or harder.')],
  noMercy: [msg('No Quarter'), msg('Free all {goal} worlds on Meltdown.')],
  headForHeights: [msg('Head for Heights'), msg('Win the first {goal} rungs of the ladder.')],
  topRung: [msg('Top of the Ladder'), msg('Win all {goal} rungs of the ladder.')],

  crowdControl: [msg('Crowd Control'), msg('Destroy {goal} raiders in one run.')],
  clearTheRoom: [msg('Clear the Room'), msg('Destroy {goal} raiders with one pulse and its chain.')],
  dominoes: [msg('Dominoes'), msg('Chain a pulse {goal} deep, to a raider that is no swarmer.')],
  closeShave: [msg('Close Shave'), msg('Have {goal} near misses in one run.')],
  untouchable: [msg('Untouchable'), msg('Get {goal} kills without being hit. Swarmers do not count.')],
  topMarks: [msg('Top Marks'), msg('Earn an S for a world.')],
  honours: [msg('With Honours'), msg('Earn an S for {goal} worlds of one run.')],
  headhunter: [msg('Headhunter'), msg('Destroy all {goal} kinds of elite in one run.')],
  naturalist: [msg('Naturalist'), msg('Destroy each of the bestiary’s {goal} raiders.')],
  legend: [msg('Living Legend'), msg('Destroy {goal, number} raiders.')],

  practice: [msg('Third Time Lucky'), msg('Raise a card to rank {goal}.')],
  metamorphosis: [msg('Metamorphosis'), msg('Evolve a card. It needs its top rank, and its partner.')],
  tripleCrown: [msg('Triple Crown'), msg('Evolve {goal} cards in one run.')],
  oneTrack: [msg('One-Track Mind'), msg('Hold {goal} different cards of one build.')],
  bitOfEverything: [msg('Bit of Everything'), msg('Hold a card of each of the {goal} builds.')],
  highRoller: [msg('High Roller'), msg('Free {goal} worlds in one run, and hold {limit} gambles or trade-offs.')],
  asDealt: [msg('As Dealt'), msg('Free all {goal} worlds with no reroll and no banish.')],
  travellingLight: [msg('Travelling Light'), msg('Free all {goal} worlds in a run that skips {limit} hands.')],
  breeder: [msg('Selective Breeding'), msg('Discover {goal} different evolutions.')],
  originOfSpecies: [msg('Origin of Species'), msg('Discover all {goal} evolutions.')],

  oddJobs: [msg('Odd Jobs'), msg('Finish the tasks of {goal} worlds in one run.')],
  whiteWater: [msg('White Water'), msg('Ride Undertow’s currents, and catch its lifepods within {limit} s.')],
  icebreaker: [msg('Icebreaker'), msg('Burst {goal} blocks of Rime’s ice in one run.')],
  parasol: [msg('Parasol'), msg('Gather Cinder’s sunstones with no flare burning you.')],
  dugIn: [msg('Dug In'), msg('Hold Obsidian’s relays with no hit getting past your shield.')],
  landslide: [msg('Landslide'), msg('Bury {goal} raiders under Dustfall’s cliffs in one run.')],
  bugZapper: [msg('Bug Zapper'), msg('Lead {goal} raiders into Stormglass’s fences in one run.')],
  slingshot: [msg('Slingshot'), msg('Be slung by Eclipse’s hole {goal} times in one run.')],
  feedingTime: [msg('Feeding Time'), msg('Feed {goal} raiders to Eclipse’s hole in one run.')],
  cleanSweep: [msg('Clean Sweep'), msg('Finish {goal} tasks in one run.')],

  tollDodger: [msg('Toll Dodger'), msg('Fly through {goal} of the Tollkeeper’s gaps in one duel.')],
  backDoor: [msg('Back Door'), msg('Get behind the Breakwater’s shield in the first {limit} s of the duel.')],
  liveBait: [msg('Live Bait'), msg('Lure the Galvanist into an arc, and beat it with no arc striking you.')],
  smashingPlates: [msg('Smashing Plates'), msg('Break {goal} of the Orrery’s plates in one duel.')],
  intoTheFurnace: [msg('Into the Furnace'), msg('Dive into the Salamander’s vent, and beat it with no flare burning you.')],
  eventHorizon: [msg('Event Horizon'), msg('Drag the Eventide across the hole’s rim {goal} times in one duel.')],
  byAThread: [msg('By a Thread'), msg('Fall to {limit}% of your hull in a duel, and win it.')],
  rockBottom: [msg('Rock Bottom'), msg('Drop a cliff on the Quarryman.')],
  gatecrasher: [msg('Gatecrasher'), msg('Break a turret of the Portcullis, and beat it with no hit past your shield.')],
  flawless: [msg('Not a Scratch'), msg('Beat {goal} different flagships without being hit.')],

  detour: [msg('Detour'), msg('Free a world in a Sortie or a daily run.')],
  dayTrip: [msg('Day Trip'), msg('Free all {goal} worlds of a Sortie.')],
  express: [msg('Home for Tea'), msg('Win a Sortie in {limit} minutes of flying.')],
  shoestring: [msg('On a Shoestring'), msg('Free all {goal} worlds of a Sortie, and buy nothing at a depot.')],
  hotFoot: [msg('Hot Foot'), msg('Free all {goal} worlds of a Sortie on Overload or harder.')],
  regular: [msg('A Regular'), msg('Fly the daily run of {goal} different days.')],
  weekInSpace: [msg('A Week in Space'), msg('Fly the daily run of {goal} different days.')],
  testPilot: [msg('Test Pilot'), msg('Free {goal} worlds in one run, in any ship but the Scout.')],
  hatTrick: [msg('Hat Trick'), msg('Free all eight worlds in each of {goal} ships.')],
  wholeHangar: [msg('The Whole Hangar'), msg('Free all eight worlds in each of the {goal} ships.')],
};

export function featName(feat: FeatName): string {
  return FEAT_TEXT[feat][0]();
}

export function describeFeatGoal(feat: FeatName): string {
  const { goal, limit = 0 } = FEATS[feat];
  return FEAT_TEXT[feat][1]({ goal, limit });
}

/** What a locked card, ship or livery waits for. While its feat is shut, that is the feat before it too. */
export function describeLock(feat: FeatName, open: boolean): string {
  const { after } = FEATS[feat];
  const goal = describeFeatGoal(feat);
  return open || !after
    ? t('To unlock: {goal}', { goal })
    : t('To unlock, after the feat {feat}: {goal}', { feat: featName(after), goal });
}
