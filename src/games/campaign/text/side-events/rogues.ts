// The words of the side events in which somebody is up to no good.

import { msg } from '@/engine/i18n/messages';
import type { AmbushWords } from '../../sim/side-events/ambush';
import type { CargoSpillWords } from '../../sim/side-events/cargo-spill';
import type { TollWords } from '../../sim/side-events/toll';
import type { EncounterText } from '../discovery/encounter-text';
import { BARON, BUNTY, DOLLY, FENWICK, SCRAG, IDRIS, JACKDAW, LUG, VETCH } from './guests';

export const ambush: EncounterText<AmbushWords> = {
  name: msg('Unattended strongbox'),
  lines: {
    hello0: [['pip', msg('A strongbox, all by itself! And one of those rocks has just blinked.')]],
    hello1: [['pip', msg('Free money, in a neat ring of rocks. We could bump them first, one by one.')]],
    hello2: [['pip', msg('The label says NOT A TRAP. I would knock on those rocks before I believed it.')]],
    sprung0: [[SCRAG, msg("Now, lads! Lads. That's the signal. NOW.")]],
    sprung1: [[VETCH, msg('Nine hours inside a paper rock. You are going to pay for my knees.')]],
    sprung2: [[LUG, msg('SURPRISE. PLEASE BE SURPRISED.')]],
    flushed0: [[SCRAG, msg("Ow! Nobody else move. They may think it's just the one.")]],
    flushed1: [[VETCH, msg('He was asleep? I said to take turns sleeping!')]],
    flushed2: [[LUG, msg('ROCKS DO NOT SAY OW, UNIT FOUR.')]],
    beaten0: [[SCRAG, msg('Who put the real money in it? I said use washers!')]],
    beaten1: [[VETCH, msg("Keep it. It was their wages, and they won't be needing them.")]],
    beaten2: [[LUG, msg('THE TRAP HAS BEEN A PARTIAL SUCCESS. SOMEBODY CAME.')]],
  },
  cues: { bait: msg('Take the strongbox'), fight: msg('{count} left'), prize: msg('Now take it') },
  options: {},
  outcomes: { taken: [] },
};

export const toll: EncounterText<TollWords> = {
  name: msg('A toll barrier'),
  lines: {
    hello0: [[SCRAG, msg("Toll! Form a queue. No, you can't go round. It isn't done.")]],
    hello1: [[VETCH, msg('This is a private piece of nothing. Have your money ready.')]],
    hello2: [[LUG, msg('HALT. THIS IS AN OFFICIAL POLE.')]],
    pay0: [[BUNTY, msg("How kind! We've been here since breakfast. I'll tell everyone.")]],
    pay1: [[FENWICK, msg('Most civil. The station shall hear of it.')]],
    pay2: [[IDRIS, msg('Thanks! We did think of going round, but nobody wanted to be first.')]],
    share0: [
      [SCRAG, msg('Pleasure. Call it a consulting fee.')],
      ['pip', msg('I am going to be quiet for a while, Pilot.')],
    ],
    share1: [
      [VETCH, msg("I like you. I'll rob you last.")],
      ['pip', msg('The shuttles are looking at us.')],
    ],
    share2: [
      [LUG, msg('YOU ARE NOW STAFF. THERE IS NO PENSION.')],
      ['pip', msg('I hope that it buys something nice.')],
    ],
    ram0: [[SCRAG, msg('That was my best pole! Take the tin, then. Vandal.')]],
    ram1: [[VETCH, msg("Have the takings. I'm going back to ambushes.")]],
    ram2: [[LUG, msg('THE POLE HAS RESIGNED. HERE IS THE FLOAT.')]],
    cardboard: [['pip', msg('The guards have fallen over. They were cardboard! No engines, you see.')]],
    guards: [['pip', msg('Those guards are real! Their engines were lit. And they have colleagues.')]],
  },
  cues: {
    hail0: msg('Hail the booth'),
    hail1: msg('Hail the booth'),
    hail2: msg('Hail the booth'),
    ram: msg('Ram it, with turbo'),
    fight: msg('{count} left'),
  },
  choices: {
    hail0: [
      SCRAG,
      msg(
        "Road tax. There's no road yet, that's what the tax is for. Those three won't pay and won't leave. And before you get ideas, have a good look at my two guards.",
      ),
    ],
    hail1: [
      VETCH,
      msg(
        "They could fly round, of course, but they're decent people and there's a pole. It's the best racket I ever had. My guards are ever so fierce. Don't look at their engines.",
      ),
    ],
    hail2: [
      LUG,
      msg(
        'THE FEE IS FOR THE UPKEEP OF THE POLE. THE POLE IS FOR COLLECTING THE FEE. THE GUARDS ARE GENUINE. I AM REQUIRED TO SAY THAT EITHER WAY.',
      ),
    ],
  },
  options: {
    pay: { label: msg('Pay for the queue'), detail: msg('The shuttles go on, and the station hears who paid.') },
    share: { label: msg('Ask for a cut'), detail: msg('Some salvage, for saying nothing.') },
    ram: { label: msg('Ram the barrier'), detail: msg('His takings are yours. His guards will fight, if they can.') },
  },
  outcomes: { pay: [], share: [], ram: [] },
};

export const cargoSpill: EncounterText<CargoSpillWords> = {
  name: msg('Cargo spill'),
  lines: {
    hello0: [[JACKDAW, msg('Fell off a freighter. Whoever tows the most gets the reward. After you.')]],
    hello1: [[DOLLY, msg('Fifteen crates, and the owner pays whoever has more. Race you, petal!')]],
    hello2: [[BARON, msg('A spill! Shall we make it sporting? The longer train takes the reward.')]],
    stealing: [['pip', msg('Crates will trail behind us. Fly through the other train to steal from it!')]],
    won0: [[JACKDAW, msg("You stole those. I'm so proud I could spit.")]],
    won1: [[DOLLY, msg('Beaten fair and square. Well, square.')]],
    won2: [[BARON, msg('Well towed! I shall say that I let you.')]],
    lost0: [[JACKDAW, msg("Mine, mine and mine. Here's something for carrying them about for me.")]],
    lost1: [[DOLLY, msg('Never mind, petal. Have a bit for your trouble.')]],
    lost2: [[BARON, msg('Bad luck. Do take a small tip.')]],
  },
  cues: { accept: msg('Take the challenge'), gather: msg('Gather, {count} s'), steal: msg('Steal, {count} s') },
  options: {},
  outcomes: { won: [], lost: [] },
};
