import { msg, type Text } from '@/engine/i18n/messages';
import type { MapId } from '../content/maps';
import type { TourMapId } from '../content/tour-maps';

/** What each map is about. */
export const MAP_IDEAS: Record<MapId | TourMapId, Text> = {
  switchback: msg('A long road, with room to build'),
  hangar: msg('An open floor: your towers are the maze'),
  spiral: msg('The road winds in, and flyers cut across'),
  pillars: msg('Join the rocks up into walls'),
  islands: msg('Two small floors and a causeway'),
  fork: msg('Two short roads, and few places to stand'),
  quayside: msg('A beacon stands in each bend of the road'),
  dryDock: msg('No road here: your towers are the maze'),
  riptide: msg('Runners race down, and struggle back up'),
  gyre: msg('One tower can send them the wrong way round'),
  sandbar: msg('Two short cuts, sealed for now'),
  quarry: msg('A maze for free, until it crumbles'),
  liveWire: msg('Bosses, on three straights that you can wire'),
  coilYard: msg('Lay your maze along the arcs'),
  colonnade: msg('From here on, armour is three times as thick'),
  sink: msg('Keep them in the middle, and your guns out'),
  hairpins: msg('They fly down the straights, and pile up in the bends'),
  rink: msg('Every corner that you build is a crash'),
  parasols: msg('The best places are out in the sun'),
  highNoon: msg('Flyers climb the open floor, with little shade'),
  slingshot: msg('Wound them early, and the holes do the rest'),
  brokenRing: msg('Three floors, two bridges, and every kind of creep'),
};
