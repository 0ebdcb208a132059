// All that the rules have to tell the player, as ids and figures. The text folder puts them into words.

import type { Fitting } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';
import type { FlagshipHintId } from '@/space/sim/flagship/hints';
import type { ShopRefusal } from '@/space/sim/shop';
import type { BuildingKind } from '../content/economy';
import type { GateNeeds } from '../content/galaxy';
import type { Good } from '../content/goods';
import type { JobKind } from '../content/jobs';
import type { Rank } from '../content/ranks';
import type { JobBeatId, ChapterId } from '../content/story';
import type { DiscoveryPhrase } from './discovery/state';
import type { WingPhrase } from './wing/state';
import type { StationPhrase } from './stations/state';
import type { LampPhrase } from './lamps/state';
import type { SiegePhrase } from './siege/state';
import type { AssistPhrase } from './assists/state';

/** A refusal, an instruction or a status that belongs to one system, which has the words for it. */
export type Phrase = DiscoveryPhrase | WingPhrase | StationPhrase | LampPhrase | SiegePhrase | AssistPhrase;

type ShipRefusal = 'awaitTow' | 'dockFirst' | 'launchFirst' | 'nothingInReach' | 'noSuchWorld' | 'mustWait';
type CourseRefusal = 'alreadyDocked';
type AmountRefusal = 'notANumber' | 'wholeUnitsOnly' | 'cannotBuyAny' | 'noneAboard' | 'nothingToCollect';
type CargoRefusal = 'holdFull' | 'noRoomInHold' | 'soldOut' | 'noBuyers' | 'outpostEmpty' | 'sellCargoFirst';
type DroneRefusal = 'noDrones' | 'noOreInReach' | 'droneBayFull' | 'dronesAtBest';
type OutfitRefusal = 'keepOneGun' | 'buyItFirst' | 'alreadyFitted' | 'notFitted' | 'notOwned' | 'alreadyAboard';
type PlotRefusal = 'farFromShip' | 'nearStation' | 'nearEdge' | 'nearHazard' | 'crowded' | 'shipInTheWay';
type BuildingRefusal = PlotRefusal | 'needsField' | 'fieldTaken' | 'noSuchBuilding' | 'duringRaid';
type LineRefusal = 'needsOutpost' | 'noLine';
type JobRefusal = 'notHere' | 'oneJobAtATime' | 'noSuchJob' | 'notUnderWay' | 'noSuchNotice' | 'contractsFull';
type StoryRefusal = 'listenFirst' | 'nobodySpeaking' | 'nobodyAsked' | 'noConvoy' | 'convoyTooFar';

/** Why an order is not carried out. */
export type Refusal =
  | (ShipRefusal | AmountRefusal | CargoRefusal | DroneRefusal | OutfitRefusal | BuildingRefusal)
  | (CourseRefusal | LineRefusal | JobRefusal | StoryRefusal | ShopRefusal)
  | Phrase
  | { id: 'lacksGoods'; good: Good }
  | { id: 'lacksRank'; rank: Rank['id'] }
  | { id: 'gateShut'; need: GateNeeds }
  | { id: 'buildLimit'; kind: BuildingKind };

/** How to fly a step by hand. A kind of job stands for its own brief. */
export type Advice = JobKind | 'aimAhead' | 'flyClose' | 'openQuestion';
/** What a job's progress is counted in. */
export type JobUnit = 'beacons' | 'packs' | 'finds' | 'drops' | 'buoys' | 'strikes' | 'waypoints' | 'goods';
/** A mistake that a job forgives a few times. */
export type JobFault = 'dronesCaught' | 'lineSnapped';
type JobLoss = 'shipLost' | 'relayLost' | 'freighterLost' | 'robotLost' | 'hulkLost' | 'lodeLost' | 'leviathanLost';
type JobMiss = 'outOfTime' | 'leftJob' | 'leftPack' | 'leftRace' | 'lostRace' | 'runnerEscaped' | 'seen';
export type JobFailure = JobFault | JobLoss | JobMiss;

/** A toast. */
export type Notice =
  | ('inLight' | 'lockedOn' | 'dodged' | 'furious' | 'jobWaits' | 'contractTornUp' | 'raceAbandoned')
  | ('cacheNotEmptied' | 'droneLent' | 'courseWaits' | JobFailure)
  | { id: 'stored'; fitting: Fitting }
  | { id: 'refusal'; refusal: Refusal }
  | { id: 'advice'; advice: Advice }
  | { id: 'progress'; unit: JobUnit; done: number; total: number }
  | { id: 'fault'; fault: JobFault; left: number }
  | { id: 'jobDone'; pay: number };

export type JobTitle = { id: 'storyJob'; beat: JobBeatId } | { id: 'contract'; kind: JobKind };
type FlagshipMessage = { id: 'flagshipHint'; hint: FlagshipHintId };

type ExploreInstruction = 'openCache' | 'lightBeacon' | 'breakWreck' | 'huntPatrol' | 'destroyRaiders' | 'awaitPatrol';
type StationInstruction = 'dock' | 'repair' | 'collectPay' | 'signContract' | 'fetchDrone' | 'buyDrone' | 'freeSlot';
type OutpostInstruction = 'buildOutpost' | 'rebuildOutpost' | 'upgradeOutpost' | 'loadAtOutpost' | 'saveOutpost';
type BuildInstruction = OutpostInstruction | 'buildPlatform' | 'rebuildPlatform' | 'openLine';
type UrgentInstruction = 'shipLost' | 'ringRace' | 'getIntoShade' | 'stayInShade' | 'listen' | 'answer';
type MineInstruction = 'sendDrones' | 'watchHeat' | 'recallDrones' | 'awaitBlast';
type GuardInstruction = 'guardRobot' | 'enterRobotRing' | 'clearRobotRing' | 'enterLane' | 'holdLane';
type EscortInstruction = 'joinFormation' | 'holdFormation' | 'stopSniper' | 'hookHulk' | 'towHulk' | 'easeOff';
type FightInstruction = 'inbound' | 'destroyPack' | 'catchRunner' | 'lockOn' | 'strikeNow' | 'goad' | 'bait' | 'dodge';
type JobInstruction = MineInstruction | GuardInstruction | EscortInstruction | FightInstruction;

/** The first line of the mission card: what to do. */
export type Instruction =
  | (ExploreInstruction | StationInstruction | BuildInstruction | UrgentInstruction)
  | (JobInstruction | 'stopInRing' | 'holdStill' | 'stayUnseen' | JobTitle | FlagshipMessage)
  | Phrase
  | { id: 'mine' | 'buy' | 'sell'; good: Good }
  | { id: 'buyFitting' | 'fit' | 'upgrade'; fitting: Fitting }
  | { id: 'buyShip' | 'board'; ship: ShipName }
  | { id: 'jump'; world: number }
  | { id: 'alarm'; percent: number };

/** The second line of the mission card: a word or two on why, or on how far along it is. */
export type StepStatus =
  | ('makeRoom' | 'holdFull' | 'soldOut' | 'noBuyers' | 'inStore' | 'earnRank' | 'oreEnRoute' | 'freePlay')
  | ('gate' | 'station' | 'hullLow' | 'towComing' | 'underFire' | 'flare' | 'nextRing' | 'bare' | 'furious')
  | ('thenListen' | 'orSkip' | 'tryAgain' | 'contract' | FlagshipMessage | null)
  | { id: 'need' | 'costs' | 'pays' | 'jumps' | 'chapter' | 'raidDue' | 'raidIn' | 'lock' | 'toExit'; count: number }
  | { id: 'goal' | 'progress' | 'sold'; done: number; total: number }
  | Phrase
  | { id: 'fetch'; good: Good };

/** What is written by a landmark. */
export type Caption =
  | ('ruin' | JobTitle | null)
  | { id: 'gate'; world: number; needs: readonly GateNeeds[] }
  | { id: 'field' | 'cache'; good: Good; units: number }
  | { id: 'monument'; chapter: ChapterId };
