// The words of the side events in which money is put down.

import { msg } from '@/engine/i18n/messages';
import type { PedlarWords } from '../../sim/side-events/pedlar';
import type { WagerWords } from '../../sim/side-events/wager';
import type { EncounterText } from '../discovery/encounter-text';
import { BARON, DOLLY, JACKDAW, OLD_NAB, SAFFRON, TUPPENCE } from './guests';

export const pedlar: EncounterText<PedlarWords> = {
  name: msg('A pedlar'),
  lines: {
    hello0: [[SAFFRON, msg('Bits and bobs! Half what the station asks, and twice as interesting!')]],
    hello1: [[OLD_NAB, msg('Wares. Got some wares. Wake me if you want any.')]],
    hello2: [[TUPPENCE, msg('Ding ding! I am a shop! I am so pleased to be a shop!')]],
    farewell0: [[SAFFRON, msg("That's your two. Come again, if you can work out where I'll be.")]],
    farewell1: [[OLD_NAB, msg("Shop's shut. That's the most I've done all year.")]],
    farewell2: [[TUPPENCE, msg('A customer! Twice! I shall remember this until I am switched off.')]],
    socks: [['pip', msg('The parcel is socks. Neither of us has the feet for these.')]],
    gravel: [['pip', msg('The parcel is gravel. It says "Asteroid, some assembly required."')]],
    spoons: [['pip', msg('The parcel is spoons! Worth just what we paid. How unsettling.')]],
    purse: [['pip', msg('The parcel is a purse, and it is full! Fly away casually.')]],
  },
  cues: { browse0: msg('See the wares'), browse1: msg('See the wares'), browse2: msg('See the wares') },
  choices: {
    browse0: [
      SAFFRON,
      msg('One of each, my love, and two to a customer. It all fell off something, but never very far.'),
    ],
    browse1: [OLD_NAB, msg("It's what's on the counter. Two things each. I'd get up, but then I'd be up.")],
    browse2: [
      TUPPENCE,
      msg('Welcome to me! I have three things! You may buy two, because with none I would not be a shop.'),
    ],
  },
  options: {
    repair: { label: msg('A repair kit'), detail: msg('Nearly all of the pieces.') },
    emp: { label: msg('An EMP'), detail: msg('One careful owner, briefly.') },
    stasis: { label: msg('A stasis charge'), detail: msg('Keeps for ever, naturally.') },
    chart: { label: msg('A local chart'), detail: msg('Lifts the fog for two kilometres round.') },
    parts: { label: msg('Three crates of parts'), detail: msg('Any market will pay more for them.') },
    parcel: { label: msg('A sealed parcel'), detail: msg('It rattles. It may be anything.') },
  },
  outcomes: { served: [] },
};

export const wager: EncounterText<WagerWords> = {
  name: msg('A wager'),
  lines: {
    hello0: [[JACKDAW, msg('Nice ship. Bet I can shove it out of this ring.')]],
    hello1: [[DOLLY, msg("Undefeated in forty bouts! Who'll have a bump with Dolly?")]],
    hello2: [[BARON, msg('You there! Do you shove? One does so miss a good shove.')]],
    rules: [['pip', msg('Sidestep the charge, then shove while the stars go round. Three falls wins!')]],
    won0: [[JACKDAW, msg('I slipped. Three times. Take it and go.')]],
    won1: [[DOLLY, msg('Forty and one! Ooh, I did enjoy that.')]],
    won2: [[BARON, msg('Splendidly barged! My grandfather lost the estate the same way.')]],
    lost0: [[JACKDAW, msg("Easy money. Tell your friends, if they're rich.")]],
    lost1: [[DOLLY, msg('Forty-one! You bounce beautifully, petal.')]],
    lost2: [[BARON, msg("Hard lines. It's all in the hips, you know.")]],
    drawn: [['pip', msg('Time! It is a draw, and we have our stake back.')]],
  },
  cues: {
    challenge0: msg('Take the bet'),
    challenge1: msg('Take the bet'),
    challenge2: msg('Take the bet'),
    toCorner: msg('Get ready'),
    dodge: msg('Sidestep'),
    shove: msg('Shove now'),
  },
  choices: {
    challenge0: [
      JACKDAW,
      msg('No guns, only bumpers. Out of the ring is a fall, and three falls loses. Leave early and I keep the stake.'),
    ],
    challenge1: [
      DOLLY,
      msg(
        "Bumpers only, so nobody gets hurt. Put me out of the ring three times and I'll double your money. Run off and it's mine.",
      ),
    ],
    challenge2: [
      BARON,
      msg(
        'The old rules: no guns, three falls, and whoever leaves the ring has fallen. A gentleman who departs forfeits his stake.',
      ),
    ],
  },
  options: {
    small: { label: msg('A friendly bout'), detail: msg('Win, and the stake comes back doubled.') },
    large: { label: msg('A serious bout'), detail: msg('Doubled too, but the champion is quicker.') },
  },
  outcomes: { small: [], large: [], lost: [], drawn: [] },
};
