// The maps' names, in the order of their courses, so that the title can name one without loading the game.

import { msg, type Text } from '@/engine/i18n/messages';
import type { MapId } from '../content/maps';
import type { TourMapId } from '../content/tour-maps';

export const MAP_NAMES: Record<MapId, Text> = {
  switchback: msg('Switchback'),
  hangar: msg('Hangar'),
  spiral: msg('Spiral'),
  pillars: msg('Pillars'),
  islands: msg('Islands'),
  fork: msg('Fork'),
};

export const TOUR_NAMES: Record<TourMapId, Text> = {
  quayside: msg('Quayside'),
  dryDock: msg('Dry Dock'),
  riptide: msg('Riptide'),
  gyre: msg('Gyre'),
  sandbar: msg('Sandbar'),
  quarry: msg('Quarry'),
  liveWire: msg('Live Wire'),
  coilYard: msg('Coil Yard'),
  colonnade: msg('Colonnade'),
  sink: msg('The Sink'),
  hairpins: msg('Hairpins'),
  rink: msg('The Rink'),
  parasols: msg('Parasols'),
  highNoon: msg('High Noon'),
  slingshot: msg('Slingshot'),
  brokenRing: msg('Broken Ring'),
};
