import { msg } from '@/engine/i18n/messages';
import type { GiantClamWords } from '../../sim/finds/undertow/giant-clam';
import type { MailPacketWords } from '../../sim/finds/undertow/mail-packet';
import type { MainspringWords } from '../../sim/finds/undertow/mainspring';
import type { MotherGaffWords } from '../../sim/finds/undertow/mother-gaff';
import type { SleepingFerryWords } from '../../sim/finds/undertow/sleeping-ferry';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const SORTER: Guest = {
  name: msg('Sorter'),
  face: {
    tone: '#8fc7ff',
    skin: '#b9c2d4',
    hair: '#24468c',
    coat: '#24468c',
    head: 'robot',
    top: 'cap',
    eyes: 'spectacles',
    mouth: 'flat',
  },
};

const GAFF: Guest = {
  name: msg('Gaff'),
  face: {
    tone: '#ffb347',
    skin: '#b9805e',
    hair: '#e2b62c',
    coat: '#8a6d1c',
    head: 'round',
    top: 'brim',
    eyes: 'patch',
    mouth: 'grin',
  },
};

const derelict: FindText<MailPacketWords> = {
  name: msg('The Late Post'),
  rumour: msg(
    'The mail packet sits in the eye of the south gyre. My gran is still waiting on a birthday card, and will not age.',
  ),
  lines: {
    sighted: [['pip', msg('A mail packet, run down like a clock. The sign says "Ring for service".')]],
    bolts: [
      [SORTER, msg('Good morning. We are running four thousand days late. Stand clear.')],
      ['pip', msg('Her back door is open! Catch the sacks, Pilot.')],
    ],
    shortCut: [['pip', msg('Now post them in her net. Ride the current, or cut across the middle!')]],
    faster: [[SORTER, msg('Received with thanks. That has cost us nine seconds. Increasing speed.')]],
    fastest: [[SORTER, msg('Items have been falling off this vessel. We blame the public.')]],
    complete: [[SORTER, msg('All items present. I have forgotten where anybody lives. Do come aboard.')]],
  },
  cues: {
    bell: msg('Ring for service'),
    follow: msg('After her'),
    sacks: msg('{count, plural, one {# sack adrift} other {# sacks adrift}}'),
    post: msg('Stay in her net'),
    board: msg('Board the packet'),
  },
  choices: {
    board: [
      'pip',
      msg(
        'Nine thousand letters, all posted the day before the dark. They say who lived where, and where they hid things. We could deliver them. Or I have a small kettle, for steam.',
      ),
    ],
  },
  options: {
    deliver: {
      label: msg('Deliver them'),
      detail: msg('Millrace will thank you. This gyre becomes a mail lane, where your turbo never runs dry.'),
    },
    read: {
      label: msg('Steam them open'),
      detail: msg('Their gossip charts all of Undertow, and some of the birthday cards have money in.'),
    },
  },
  outcomes: {
    deliver: [
      ['pip', msg('Delivered! Two weddings are back on, and one man owes a library a great deal.')],
      ['marsh', msg('I got one. From Ilse. "Home Friday, don\'t wait up." Well. I did.')],
    ],
    read: [
      ['pip', msg('I know where everything is, and who said what about it. I feel dreadful. More!')],
      ['pip', msg('One was for Marsh, in Ilse\'s writing. It says "Home Friday". I have glued it shut.')],
    ],
  },
};

const outlaw: FindText<MotherGaffWords> = {
  name: msg('Mother Gaff'),
  rumour: msg(
    'If you see something shiny hanging in the far west, leave it. Mother Gaff has a courier over her mantelpiece.',
  ),
  lines: {
    bait: [['pip', msg('Free treasure, on a string, in front of some teeth. I see no drawback.')]],
    hooked: [
      [GAFF, msg("Got one! Don't thrash, dear, it spoils the paintwork.")],
      ['pip', msg('I see the drawback! Fly round a post, Pilot, and tie her line to it.')],
    ],
    hauled: [[GAFF, msg("I've reeled myself out of my own front door. In my slippers!")]],
    twoPosts: [[GAFF, msg("Heavier line, I think. It'll take two posts to hold this.")]],
    threePosts: [[GAFF, msg("My shark line. All three posts, and you'll not have the time.")]],
    slipped: [['pip', msg('The knot slipped! Tie the next before its dial runs out.')]],
    landed: [[GAFF, msg('Undersized. Back you go, and grow a bit.')]],
  },
  cues: {
    bait: msg('Take the bait'),
    wrap: msg('{count, plural, one {Wrap # post} other {Wrap # posts}}'),
    shoot: msg('Mother Gaff'),
  },
  options: {},
  outcomes: {
    beaten: [
      [GAFF, msg('Take the harpoon. I shall tell everyone you were this big. No. Bigger.')],
      ['pip', msg('We are the one that got away! I have never been one of anything.')],
    ],
  },
};

const { odo } = WINGMAN_GUESTS;

const pilot: FindText<SleepingFerryWords> = {
  name: msg('The Night Ferry'),
  rumour: msg(
    "Odo said he'd rest his eyes until the next passenger came. That was a while ago. You can hear him from the east gyre.",
  ),
  lines: {
    sighted: [['pip', msg('That noise is a ferryman. His sign says "Wake me at the end of the line".')]],
    castOff: [['pip', msg('Our bow wave pushes him. Get behind, and nudge him to the lit jetty.')]],
    firstStop: [
      [odo, msg('Mmf. Near Bank. Mind the step.')],
      ['pip', msg('Now across the current. Aim upstream, and beware of the snore!')],
    ],
    secondStop: [
      [odo, msg('Far Bank. Hnn. No, Mother, I can steer it myself.')],
      ['pip', msg('The next is upstream. Walk him up the still water first.')],
    ],
    thirdStop: [[odo, msg("Near Bank again. It's always one or the other. Last crossing.")]],
  },
  cues: { untie: msg('Cast him off'), behind: msg('Get behind him'), nudge: msg('Nudge') },
  options: {},
  outcomes: {
    woken: [[odo, msg('All change! I was not asleep. That was the smoothest crossing I ever made.')]],
  },
};

const pocket: FindText<GiantClamWords> = {
  name: msg('The Shy Clam'),
  rumour: msg(
    "There's a rock in the south-west current that yawns. It has swallowed every lost cargo here, and it can't abide engines.",
  ),
  lines: {
    sighted: [['pip', msg('A clam! It eats whatever the current brings. Pilot, we could be whatever.')]],
    heard: [['pip', msg('It heard the engine. Go upstream, outside its ring, and let go of everything.')]],
    rang: [['pip', msg('We rang a jellyfish. Line up on the gap before you let go.')]],
    firstTaste: [['pip', msg('It licked us, and has gone away to think. Again! Between the jellyfish.')]],
    secondTaste: [['pip', msg('It is nearly sure that we are food. I have never wanted anything more.')]],
    gapes: [['pip', msg('We are delicious! It is opening all the way.')]],
  },
  cues: {
    upstream: msg('Find its lane'),
    thisLane: msg('Let go here'),
    handsOff: msg('Hands off'),
    pearl: msg('Take the pearl'),
  },
  options: {},
  outcomes: {
    opened: [
      ['pip', msg('The pearl has a racing drive inside it. It must have itched for years.')],
      ['marsh', msg("You got somewhere by sitting still. Don't let it give you ideas.")],
    ],
  },
};

const relic: FindText<MainspringWords> = {
  name: msg('The Spring'),
  rumour: msg(
    'Something goes boing on the lip of the Great Shell, just north of here. We used to swing on it, until we had knees.',
  ),
  lines: {
    sighted: [['pip', msg('A brass spring, tied down by barnacles. It has a hook. We have a ship.')]],
    hooked: [['pip', msg('Pulling will not do it. It is a swing! Push the way that we are going.')]],
    slower: [['pip', msg('It has let out a coil, and the beat is slower. Higher, Pilot! Higher!')]],
    unhooked: [['pip', msg('We slid off sideways. Keep to the line of barnacles.')]],
  },
  cues: { hook: msg('Hook on'), pump: msg('Push this way'), spring: msg('Take the spring') },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg("A music box's spring. There is a voice wound up in it.")],
      [ORIEL, msg('Crumb has outgrown my work lamp, so I built a bigger one. Ninety metres.')],
      [ORIEL, msg('Ships have started steering by it. A captain came and thanked me. He wept.')],
      [ORIEL, msg('I said it was nothing. I did not say it was a dinner bowl.')],
    ],
  },
};

export const UNDERTOW_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic };
