// The words of the side events in which somebody is helped.

import { msg } from '@/engine/i18n/messages';
import type { DistressCallWords } from '../../sim/side-events/distress-call';
import type { GuildPatrolWords } from '../../sim/side-events/guild-patrol';
import type { HitchHikerWords } from '../../sim/side-events/hitch-hiker';
import type { RunawayWords } from '../../sim/side-events/runaway';
import type { EncounterText } from '../discovery/encounter-text';
import { BUNTY, CULPIN, FENWICK, MABS, IDRIS, LARK, MOSS, OKE, PRUITT } from './guests';

export const distressCall: EncounterText<DistressCallWords> = {
  name: msg('Distress call'),
  lines: {
    hello0: [[BUNTY, msg('Mayday! Someone opened a window, and the whole choir has gone out of it.')]],
    hello1: [[FENWICK, msg('Mayday. My passengers have left the ship. It was not their stop.')]],
    hello2: [[IDRIS, msg('Help! The school trip is outside! All of it! I counted twice!')]],
    seats: [['pip', msg('Two seats, Pilot, one on each wing. Fetch the ones with the least air first.')]],
    bailedOut: [['pip', msg('Out of air! That suit has jumped them to the infirmary. They will be billed.')]],
    thanks0: [[BUNTY, msg("Bless you. The altos say it's the best the tenors have ever sounded.")]],
    thanks1: [[FENWICK, msg('Much obliged. I shall have to charge them for getting on again.')]],
    thanks2: [[IDRIS, msg('Thank you! They all want to do it again. One has been sick in her helmet.')]],
  },
  cues: { answer: msg('Answer the call'), pickUp: msg('{count} s of air'), airlock: msg('To the airlock') },
  options: {},
  outcomes: { all: [], some: [] },
};

export const runaway: EncounterText<RunawayWords> = {
  name: msg('Runaway tug'),
  lines: {
    hello0: [[BUNTY, msg("It's only my second lesson! Which one is the brake? I've pulled one off!")]],
    hello1: [[FENWICK, msg("Throttle's jammed. I have a wedding cake aboard. Catch my line, if you would.")]],
    hello2: [[IDRIS, msg('I was only warming it up for my mum! Grab the rope! Grab the rope!')]],
    pull: [['pip', msg('Hooked! Now steer away from it, hard, until it runs out of puff.')]],
    thrown0: [[BUNTY, msg("Ooh, that wasn't it either. Sorry! Come round again, dear.")]],
    thrown1: [[FENWICK, msg('That was the top tier. Four remain. Do try again.')]],
    thrown2: [[IDRIS, msg("It bucked! I didn't know they did that! Catch it again!")]],
    thanks0: [[BUNTY, msg('There. I think that went well. Shall we try reversing?')]],
    thanks1: [[FENWICK, msg('It is now a wedding trifle. But it is on time.')]],
    thanks2: [[IDRIS, msg("You never saw me. This is all my pocket money until I'm thirty.")]],
  },
  cues: { hook: msg('Catch the line'), pull: msg('Pull this way') },
  options: {},
  outcomes: { stopped: [] },
};

export const guildPatrol: EncounterText<GuildPatrolWords> = {
  name: msg('Patrol under fire'),
  lines: {
    hello0: [[OKE, msg('Guild patrol. We have them surrounded, from the inside. Help is welcome.')]],
    hello1: [[LARK, msg("Any ship with a gun! We're winning, but I'd like to be winning less narrowly.")]],
    hello2: [[PRUITT, msg("Is this on? We're being shot at. The manual says to ask a passer-by.")]],
    pinning: [['pip', msg('They pin one raider at a time in their beams. There is a bounty on that one!')]],
    more0: [[OKE, msg("More of them. Good. I'd only filled half the form.")]],
    more1: [[LARK, msg("They've brought friends! So have we. It's you.")]],
    more2: [[PRUITT, msg('There are more coming. The manual stops here.')]],
    thanks0: [[OKE, msg('The report will say that a member of the public was also present.')]],
    thanks1: [[LARK, msg('Lovely shooting! If you ever want worse pay, do apply.')]],
    thanks2: [[PRUITT, msg("We won? We won! I'm going to write that in the margin.")]],
    withdrawn: [['pip', msg('Both crews have bailed out. There is nobody left here to pay us.')]],
  },
  cues: {
    join: msg('Join the fight'),
    pinned: msg('Bounty on this one'),
    fight: msg('{count} left'),
    standBy: msg('More are coming'),
  },
  options: {},
  outcomes: {
    bothHome: [],
    oneHome: [['pip', msg('One cutter is going home in a net. They have docked it from our pay.')]],
  },
};

export const hitchHiker: EncounterText<HitchHikerWords> = {
  name: msg('Hitch-hiker'),
  lines: {
    hello0: [[MABS, msg("Coo-ee! I've missed my bus. I'm ninety-one, so don't dawdle.")]],
    hello1: [[MOSS, msg('Hey. Going anywhere? Me too. Amazing.')]],
    hello2: [[CULPIN, msg('Culpin, Guild Inspectorate. I require a lift. This is not a test.')]],
    speed0: [[MABS, msg('Is this all it does? Press the big one!')]],
    speed1: [[MOSS, msg("Could we, like, arrive before we're ready?")]],
    speed2: [[CULPIN, msg('Demonstrate the turbo. I ask purely as a passenger.')]],
    view0: [[MABS, msg('Stop there! I want a picture, to frighten my son.')]],
    view1: [[MOSS, msg('Whoa. Stop over there. I have to paint that bit of nothing.')]],
    view2: [[CULPIN, msg('When I tap the glass, come to a complete stop. Tap.')]],
    spin0: [[MABS, msg('Now go round and round. I want to see if my teeth stay in.')]],
    spin1: [[MOSS, msg('Take her in circles. All journeys are circles, really.')]],
    spin2: [[CULPIN, msg('Three turns on the spot, please. Pay no attention to the clipboard.')]],
    fireworks0: [[MABS, msg("Set off the banger, over there. I'll put a coin in the meter.")]],
    fireworks1: [[MOSS, msg('Do the big shiny ring, over there. The charge is on me.')]],
    fireworks2: [[CULPIN, msg('Discharge the pulse at the marker. The Guild will supply the charge.')]],
    thanks0: [[MABS, msg('Best outing since the funeral. Buy yourself something dangerous.')]],
    thanks1: [[MOSS, msg("That was really far. Here, I don't believe in this stuff anyway.")]],
    thanks2: [[CULPIN, msg('You have passed. It was not a test. But you have passed.')]],
  },
  cues: {
    pickUp: msg('Give a lift'),
    dropOff: msg('To the bus'),
    speed: msg('Through, with turbo'),
    view: msg('Stop here'),
    spin: msg('Fly in circles'),
    fireworks: msg('Pulse here'),
  },
  options: {},
  outcomes: { delivered: [] },
};
