// What is said when help with a job is offered and taken, and when the job is left to others.

import { msg, type Text } from '@/engine/i18n/messages';
import type { JobKind } from '../../content/jobs';
import type { CharacterId } from '../../content/story/cast';

interface AidText {
  /** The helper's offer. */
  offer: Text;
  /** The button that takes it, and what it does. */
  name: Text;
  effect: Text;
}

const GUARD_BOATS = msg('Fly with Brakk');
const OVERCHARGE = msg('Take the overcharge');

export const AID_TEXT: Readonly<Record<JobKind, AidText>> = {
  survey: {
    offer: msg('I can tune them as we whizz past! It only makes me a little sick.'),
    name: msg('Let Pip tune them'),
    effect: msg('No need to stop. Twice the time, and an overcharge.'),
  },
  hunt: {
    offer: msg('Runner quick. Brakk has net. Also boats.'),
    name: GUARD_BOATS,
    effect: msg('Two guard boats, and a net that slows the runner.'),
  },
  mine: {
    offer: msg('Let me call the drones in. They listen to me. I know their names.'),
    name: msg('Let Pip watch the heat'),
    effect: msg('The drones come in by themselves. An overcharge too.'),
  },
  scan: {
    offer: msg('Robot screams. Brakk hears. Sending boats.'),
    name: GUARD_BOATS,
    effect: msg('Two guard boats shoot raiders, and draw their fire.'),
  },
  courier: {
    offer: msg('Half those lamp men owe me money. They could be looking for it elsewhere.'),
    name: msg("Take Quill's bribe"),
    effect: msg('Half the lights go dark, and the alarm dies down.'),
  },
  recover: {
    offer: msg('That is string. This is chain.'),
    name: msg("Take Brakk's chain"),
    effect: msg('A line that cannot snap, and two guard boats.'),
  },
  defend: {
    offer: msg('One relay. Three ships. Better sum.'),
    name: GUARD_BOATS,
    effect: msg('Two guard boats, and strikes can be hit from anywhere.'),
  },
  race: {
    offer: msg("I've had a word with the stewards. I knew their mothers. Just finish."),
    name: msg("Take Marsh's word"),
    effect: msg('Any place will do.'),
  },
  elite: {
    offer: msg('Plug me into the guns! I will hold the lock through anything. It tickles.'),
    name: OVERCHARGE,
    effect: msg('Harder guns, a harder shield, and hits keep the lock.'),
  },
  trade: {
    offer: msg('A deadline is only a number. I have moved larger ones.'),
    name: msg("Take Quill's extension"),
    effect: msg('Twice the time.'),
  },
  escort: {
    offer: msg('You chase snipers. Boats keep formation.'),
    name: GUARD_BOATS,
    effect: msg('Two guard boats, and full speed while you are near.'),
  },
  flagship: {
    offer: msg('I have a spare battery. It is my only battery. Take it!'),
    name: OVERCHARGE,
    effect: msg('Guns hit half as hard again, and you take far less.'),
  },
  lure: {
    offer: msg('I will be rude to it on all channels. It will not calm down for anything.'),
    name: msg('Let Pip taunt it'),
    effect: msg('Even its bites enrage it, and they hurt far less.'),
  },
};

/** What each helper says once the help is taken. */
export const AID_TAKEN_TEXT: Readonly<Partial<Record<CharacterId, Text>>> = {
  pip: msg('Hooray! I am being useful. Go again, Pilot!'),
  brakk: msg('Good. Brakk coming.'),
  quill: msg('It is arranged. I shall put it down as stationery.'),
  marsh: msg("That's settled, then. Sit up straight."),
};

export const WAY_PAST_TEXT = {
  offer: msg("That's enough, Wick. Half the harbour owes me a favour. Let them take a turn."),
  /** Said once the others have done it. */
  done: {
    fight: msg('Brakk brought cousins. All of them. Done.'),
    work: msg('Brakk did it. Took a while. Nobody saw.'),
  },
};
