import { msg, type Text } from '@/engine/i18n/messages';
import type { JobKind } from '../../content/jobs';

/** `title` is what the mission card calls a contract of the kind, and `brief` is the skill that it asks for. */
export const JOB_TEXT: Readonly<Record<JobKind, { name: Text; title: Text; brief: Text }>> = {
  survey: { name: msg('Survey'), title: msg('Tune the beacons'), brief: msg('Stop dead inside each ring.') },
  hunt: { name: msg('Hunt'), title: msg('Hunt the pack'), brief: msg('Chase the runner down before it jumps.') },
  mine: { name: msg('Mine'), title: msg('Mine the hot lode'), brief: msg('Call the drones in before the lode blows.') },
  scan: { name: msg('Scan'), title: msg('Guard the robot'), brief: msg('Stay in its ring, and keep raiders out.') },
  courier: { name: msg('Courier'), title: msg('Run the parcel'), brief: msg('Slip between the searchlights.') },
  recover: { name: msg('Recover'), title: msg('Tow the hulk'), brief: msg('Pull gently, or the line snaps.') },
  defend: { name: msg('Defend'), title: msg('Defend the relay'), brief: msg('Meet each strike in its lane.') },
  race: { name: msg('Race'), title: msg('Win the ring race'), brief: msg('Clean passes refill the turbo.') },
  elite: { name: msg('Elite'), title: msg('Beat the champion'), brief: msg('Stay close and unhit to lock on.') },
  trade: { name: msg('Trade'), title: msg('Fill the order'), brief: msg('Buy it where it is made, and sell it here.') },
  escort: { name: msg('Escort'), title: msg('Join the convoy'), brief: msg('Hold formation. Break it for snipers.') },
  flagship: { name: msg('Flagship'), title: msg('Face the flagship'), brief: msg('Open its core, then strike.') },
  lure: {
    name: msg('Lure'),
    title: msg('Wake the Leviathan'),
    brief: msg('Enrage it, then dodge with a hole at your back.'),
  },
};
