import type { BuildingKind } from '@/space/content/crafts';
import type { Good } from '../content/goods';
import type { Fitting } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';
import type { FlightCommand } from '@/space/sim/command';
import type { Supply } from '@/space/sim/state';
import type { CampaignEvent, FollowedTrack } from './state';

/** Everything that the player does besides flying. Places are in whole metres. */
export type Order =
  /** Whichever of docking, launching, jumping and loading is at hand. */
  | { type: 'dock' }
  | { type: 'drones' }
  | { type: 'collect' }
  | { type: 'line' }
  /** For a new record on a cabinet in the station's lounge. */
  | { type: 'prize' }
  | { type: 'course'; x: number; y: number }
  | { type: 'voyage'; world: number }
  | { type: 'follow'; track: FollowedTrack | null }
  | { type: 'formation' }
  /** Past the line that is being spoken, or past the ending. */
  | { type: 'skip' }
  | { type: 'answer'; answer: 0 | 1 }
  /** A notice on the board, from 0. */
  | { type: 'sign'; notice: number }
  /** An errand, by its id: to have the card lead to it, to begin it, or to give it up. */
  | { type: 'pursue' | 'begin' | 'abandon'; id: number }
  | { type: 'buy' | 'sell' | 'jettison'; good: Good; units: number }
  | { type: 'improve' | 'fit' | 'unfit' | 'scrap'; fitting: Fitting }
  | { type: 'ship'; ship: ShipName }
  | { type: 'stock'; ware: Supply | 'drone' | 'drill' }
  | { type: 'build'; kind: BuildingKind; x: number; y: number }
  | { type: 'upgrade' | 'dismantle'; id: number };

export interface CampaignCommand extends FlightCommand {
  order: Order | null;
}

/**
 * What an order would cost and do, or why it cannot be done. Only `apply` changes anything,
 * which is what makes a refusal free, and lets a shop ask without buying.
 */
export type Deal = { refusal: string } | { price: number; apply(events: CampaignEvent[]): void };

export function refuse(refusal: string): Deal {
  return { refusal };
}
