// Who each wingman is, and the few things that they say.

import { msg, type Text } from '@/engine/i18n/messages';
import type { WingmanId } from '../../content/wing/pilots';

interface WingmanText {
  trade: Text;
  habit: Text;
  /** The habit in at most seven letters, for a tile. */
  shortHabit: Text;
  joined: Text;
  order: Text;
  kills: readonly [Text, Text];
  beaten: Text;
  grown: Text;
  /** Said on first flying in a world, by its number. */
  worlds: Readonly<Partial<Record<number, Text>>>;
}

export const WINGMAN_TEXT: Readonly<Record<WingmanId, WingmanText>> = {
  tansy: {
    trade: msg('Tug pilot'),
    habit: msg('Fetches loose salvage from far off, and slings it to you.'),
    shortHabit: msg('Fetches'),
    joined: msg("Right, I'm coming with you. You drop things. I've been watching."),
    order: msg("On it! Mind the paint, it's all that holds her together."),
    kills: [msg('Dibs on the bits!'), msg('That one had a lovely gearbox. Had.')],
    beaten: msg("Towed. Me! Don't tell anyone at the yard."),
    grown: msg("I've found another gear. It was under the seat."),
    worlds: {
      2: msg('All this current, and nobody charging for a tow. Criminal.'),
      3: msg('A whole buried fleet. Wick, I may need a minute. And a bigger magnet.'),
    },
  },
  odo: {
    trade: msg('Ferryman'),
    habit: msg('Throws back raiders that come close, and spoils their attack.'),
    shortHabit: msg('Shoves'),
    joined: msg("Forty years of the same two banks. I'd like to see a third."),
    order: msg('As you say. Hold the rail, please.'),
    kills: [msg('No ticket.'), msg('This is your stop.')],
    beaten: msg('Service is suspended. We apologise for the delay.'),
    grown: msg('Ahead of the timetable. That has never happened.'),
    worlds: {
      4: msg("I've crossed in worse. No, I haven't."),
      6: msg("Water that stays where it's put. I don't trust it."),
    },
  },
  marl: {
    trade: msg('Miner'),
    habit: msg('Digs ore beside your drones, straight into your hold.'),
    shortHabit: msg('Digs'),
    joined: msg("You dug me out. I'll dig for you. That's the speech."),
    order: msg('Aye.'),
    kills: [msg('Soft. Mostly slag.'), msg('Nothing in that one.')],
    beaten: msg("Cave-in. I'll walk it off."),
    grown: msg('New bit on the auger. Listen to that.'),
    worlds: {
      5: msg('Black glass, straight grain. I could stay a year.'),
      7: msg("Rock shouldn't run. It's undignified."),
    },
  },
  zia: {
    trade: msg('Lineswoman'),
    habit: msg('Refills your shield by cable once it is under half, even under fire.'),
    shortHabit: msg('Shields'),
    joined: msg("Your shield's wired backwards. I can't look. I'll have to come along."),
    order: msg("Got it. Don't touch the blue cable. Or the other one."),
    kills: [msg('Earthed.'), msg("There's your fault. Loose everything.")],
    beaten: msg("Blown a fuse. Back when I've found the torch."),
    grown: msg('More volts! My hair has never been better.'),
    worlds: {
      6: msg('Cold wire carries beautifully. Shame about my fingers.'),
      8: msg('All that power going down a hole. Who signed this off?'),
    },
  },
  corvin: {
    trade: msg('Marksman'),
    habit: msg('Takes long shots that go through armour and front shields.'),
    shortHabit: msg('Snipes'),
    joined: msg("I put out nine lamps. I'd like to stand near one that stays lit."),
    order: msg('Understood.'),
    kills: [msg('I taught him that turn. Badly.'), msg('Wind: none. It is always none. I still check.')],
    beaten: msg('I let them get close. I hate close.'),
    grown: msg('My hands are steadier. It may be the company.'),
    worlds: {
      1: msg("I only ever saw this place through a sight. It's bigger."),
      8: msg('We were told never to come here. It was the one good order.'),
    },
  },
  edda: {
    trade: msg('Medic'),
    habit: msg('Mends your hull, your other wingman, or what the wing guards.'),
    shortHabit: msg('Mends'),
    joined: msg("Who welded this? No, don't tell me. I'm coming, and you're to sit still."),
    order: msg('Yes, dear. No running.'),
    kills: [msg('That one was beyond me. Eventually.'), msg('First, do no harm. Second, well.')],
    beaten: msg('Doctors make dreadful patients. I intend to.'),
    grown: msg('Still learning, at my age. How tiresome.'),
    worlds: {
      1: msg('Is that Marsh still on the radio? She owes me a thermometer.'),
      7: msg('Hats on, all of you. And drink something.'),
    },
  },
  pyke: {
    trade: msg('Sun guide'),
    habit: msg('His parasol stops shots, and shades you from flares.'),
    shortHabit: msg('Shades'),
    joined: msg('You burn easily, I can tell. Stay under the stripes, and tip at the end.'),
    order: msg('This way, ladies and gentlemen!'),
    kills: [msg('And on your left, briefly, a Snuffer.'), msg('No refunds!')],
    beaten: msg("It's blown inside out! The tour resumes at the station."),
    grown: msg('New ribs, new tassels. Mostly tassels.'),
    worlds: { 4: msg("Rain! So that's the other thing it's for."), 8: msg("Shade everywhere, and free. I'm ruined.") },
  },
  wren: {
    trade: msg('Stunt flier'),
    habit: msg('Draws the raiders off you, and leads them round in a ring.'),
    shortHabit: msg('Decoys'),
    joined: msg("Years in the dark with nobody watching. You'll do. Watch this."),
    order: msg("Ooh, a plan. I've heard of those."),
    kills: [msg('Made you look.'), msg('He was so close, too. Bless.')],
    beaten: msg('I meant to do that. Not the fire.'),
    grown: msg("I've got faster. I didn't think there was room."),
    worlds: {
      1: msg("People! Windows! Hold my coat, I'm going under that crane."),
      5: msg("Searchlights. For me? They shouldn't have."),
    },
  },
  bram: {
    trade: msg('Rocketeer'),
    habit: msg('Sends a salvo of rockets into the thick of the raiders.'),
    shortHabit: msg('Bombs'),
    joined: msg("I did fireworks for weddings. Then there was a wedding. I'm available."),
    order: msg('Lighting the blue paper!'),
    kills: [msg('Ooh. And aah.'), msg('That one was meant to be green.')],
    beaten: msg("Not my fault! This time it truly wasn't!"),
    grown: msg('Bigger rockets. I see no drawback.'),
    worlds: {
      3: msg('Nothing here to set alight. My mother would approve.'),
      7: msg("Whoever did this sun, I'd like to shake what's left of his hand."),
    },
  },
  nix: {
    trade: msg('Signals robot'),
    habit: msg('Pins the toughest raider: slowed, silenced and stripped of its shield.'),
    shortHabit: msg('Jams'),
    joined: msg('I answered the fortress telephone for nine years. I can put anyone on hold.'),
    order: msg('Your order is important to me.'),
    kills: [msg('That caller has been disconnected.'), msg('Is there anything else I can help you with?')],
    beaten: msg('I am experiencing a high volume of holes.'),
    grown: msg('I have been updated. The music is now worse.'),
    worlds: {
      1: msg('Your Pip has left me 340 messages. They all say hello.'),
      4: msg('So much static. It is like a warm bath.'),
    },
  },
  sable: {
    trade: msg('Duellist'),
    habit: msg('Runs down raiders that are already hurt, and cuts them apart.'),
    shortHabit: msg('Hunts'),
    joined: msg('You begin things, I hear. I finish them. We shall get on.'),
    order: msg('With pleasure.'),
    kills: [msg('Touché.'), msg('He had a second. He should have sent him.')],
    beaten: msg('A scratch. A long, deep, structural scratch.'),
    grown: msg('At last, an edge I can see myself in.'),
    worlds: {
      6: msg('I fought a man here once. He is still sliding.'),
      8: msg('No dawn. How does anyone here arrange a duel?'),
    },
  },
  glim: {
    trade: msg('Hatchling'),
    habit: msg('Eats hostile shots. When it is full, their light charges your pulse.'),
    shortHabit: msg('Absorbs'),
    joined: msg('(It sniffs your engines, sneezes sparks, and tucks in behind your wing.)'),
    order: msg('(It chirps, and does very nearly that.)'),
    kills: [msg('(It looks round to see if you saw.)'), msg('(It brings you a piece. You pretend to eat it.)')],
    beaten: msg('(It dims, and curls up small. It will be all right.)'),
    grown: msg('(It is definitely longer than it was this morning.)'),
    worlds: {
      1: msg('(It stares at the Harbour Lamp, and is very, very good.)'),
      7: msg('(It sees the sun, and opens its mouth as wide as it can.)'),
    },
  },
};
