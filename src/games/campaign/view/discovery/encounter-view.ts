// The shape of the picture and sound of a world's finds, or of the side events.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import type { Point } from '@/engine/sim/vector';
import type { EventOutputs } from '@/space/flight-presentation';
import type { Ship } from '@/space/sim/state';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { Prop } from '../../sim/discovery/script';
import type { CampaignState } from '../../sim/state';
import type { SystemPresentation } from '../system-presentation';

export type PropPainter = (frame: FlightFrame, prop: Prop) => void;

export interface EncounterView extends Pick<SystemPresentation, 'raiderNames' | 'looks'> {
  drawings?: DrawingSet;
  /** By look. */
  props?: Readonly<Record<string, PropPainter>>;
  /** By model, for a hull that is drawn in a way of its own. */
  ships?: Readonly<Record<string, (frame: FlightFrame, ship: Ship, campaign: CampaignState) => void>>;
  /** The bursts and sounds that a script names. */
  effects?: Readonly<Record<string, (outputs: EventOutputs, at: Point) => void>>;
}
