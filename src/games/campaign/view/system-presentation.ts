// What a system of the campaign adds to its picture, sound and news.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import type { EventOutputs } from '@/space/flight-presentation';
import type { Ship } from '@/space/sim/state';
import type { RaiderText } from '@/space/text/raiders';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { WeaponLook } from '@/space/view/weapon-look';
import type { CampaignEvent, CampaignState } from '../sim/state';
import type { Speech } from '../text/speakers';

export interface CampaignOutputs extends EventOutputs {
  /** Queues a remark for the dialogue strip. One that is `passing` is dropped if it would have to wait. */
  say: (speech: Speech, options?: { passing: boolean }) => void;
}

export interface SystemPresentation {
  /** Its models are built as the ship enters the world, so list only what can be seen there. */
  drawingsIn?(world: number): DrawingSet;
  raiderNames?: Readonly<Record<string, RaiderText>>;
  looks?: Readonly<Record<string, WeaponLook>>;
  /** Drawn before hazards, marks and tells, so that it dims none of them. */
  paintUnder?(frame: FlightFrame, campaign: CampaignState): void;
  /** Drawn over the rocks, and under the ships. */
  paint?(frame: FlightFrame, campaign: CampaignState): void;
  /** Drawn over the ships. */
  paintOver?(frame: FlightFrame, campaign: CampaignState): void;
  /** Draws a craft or a raider in its own way, and returns whether it did. */
  paintShip?(frame: FlightFrame, ship: Ship, campaign: CampaignState): boolean;
  presentEvent?(event: CampaignEvent, outputs: CampaignOutputs, campaign: CampaignState): void;
  /** Whether the game should be saved after this event. */
  isMilestone?(event: CampaignEvent): boolean;
}
