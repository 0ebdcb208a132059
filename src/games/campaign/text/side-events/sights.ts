// The words of the side events that are the sky's own doing.

import { msg } from '@/engine/i18n/messages';
import type { CometWords } from '../../sim/side-events/comet';
import type { MeteorShowerWords } from '../../sim/side-events/meteor-shower';
import type { MigrationWords } from '../../sim/side-events/migration';
import type { EncounterText } from '../discovery/encounter-text';

export const comet: EncounterText<CometWords> = {
  name: msg('A comet'),
  lines: {
    hello0: [['pip', msg('A comet, with ore in it! Too fast for drones. We would have to cut it ourselves.')]],
    hello1: [['pip', msg('That comet comes by every 212 years. I say we take some of it now.')]],
    hello2: [['pip', msg('A dirty snowball, Pilot, and it is the dirt that is valuable.')]],
    vents: [['pip', msg('One seam cut! It is hissing. I would not be here when it stops hissing.')]],
    done0: [['pip', msg('We have mined a comet. It has gone off in a huff.')]],
    done1: [['pip', msg('It will be back in 212 years. I have made a note.')]],
    done2: [['pip', msg('I have ice in a place that I did not know I had.')]],
  },
  cues: { seam: msg('Cut here, {count} left'), standClear: msg('Stand clear') },
  options: {},
  outcomes: { mined: [] },
};

export const migration: EncounterText<MigrationWords> = {
  name: msg('Lantern rays'),
  lines: {
    hello0: [['pip', msg('Lantern rays, migrating! They always leave one place empty. Could it be ours?')]],
    hello1: [['pip', msg('Rays, Pilot! They are one short. Try to look flat and peaceful.')]],
    hello2: [['pip', msg('Miners say that flying with the rays mends a hull. Miners say all sorts.')]],
    changing: [['pip', msg('They are changing the figure! Find the place that they have left for us.')]],
    farewell0: [['pip', msg('They sang us the whole neighbourhood. I have put it on the chart.')]],
    farewell1: [['pip', msg('They have dived. The small one thought that we were its aunt.')]],
    farewell2: [['pip', msg('The hull is as good as new. I owe some miners an apology.')]],
  },
  cues: { findGap: msg('Find the gap'), keepPlace: msg('Keep this place') },
  options: {},
  outcomes: { ridden: [] },
};

export const meteorShower: EncounterText<MeteorShowerWords> = {
  name: msg('Meteor shower'),
  lines: {
    hello0: [['pip', msg('Meteors! The stones sell while they glow. Keep out of the red rings.')]],
    hello1: [['pip', msg('It is raining money, Pilot. Quite hard. In lumps.')]],
    hello2: [['pip', msg('Shooting stars! I wish for them to miss. Catch the stones while they are hot.')]],
    thicker: [['pip', msg('It is coming on heavier. I did say to bring a roof.')]],
    done0: [['pip', msg('That was the last. The hold smells of fireworks.')]],
    done1: [['pip', msg('Clearing up from the west. Which way is west?')]],
    done2: [['pip', msg('All over. I made thirty wishes, and they were all the same one.')]],
    unscathed: [['pip', msg('And not one dent! The insurers have sent us a little something.')]],
  },
  cues: { stone: msg('Hot stone'), wait: msg('Mind the rings') },
  options: {},
  outcomes: { unscathed: [], singed: [] },
};
