// The thirteen kinds of work that chapters and contracts are made of.

import type { EliteAbility } from '@/space/sim/state';
import type { Good } from './goods';
import type { RAIDERS } from '@/space/content/raiders';

export const JOB_KINDS = [
  'survey',
  'hunt',
  'mine',
  'scan',
  'courier',
  'recover',
  'defend',
  'race',
  'elite',
  'trade',
  'escort',
  'flagship',
  'lure',
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export interface Job {
  kind: JobKind;
  /** Which of its world's spots it starts at. They count outward from the berth. */
  site: number;
  /** Beacons, packs, loads, stops, legs, waves, units or lunges, by its kind. */
  count: number;
  /** How hard raiders press it: 0 for not at all, and otherwise how many squads may be out at once. */
  foes: number;
  /** What the card calls it, where its kind's words will not do. */
  text?: string;
  /** For a trade. */
  good?: Good;
  /** For an elite. */
  champion?: { model: keyof typeof RAIDERS; trick: EliteAbility };
}

export interface JobKindInfo {
  name: string;
  /** The card's words on the way there. */
  text: string;
  /** The skill that it asks for. */
  how: string;
  /** A contract of this kind: its count, and its pay in Anchorage. */
  count: number;
  pay: number;
}

export const JOBS: Readonly<Record<JobKind, JobKindInfo>> = {
  survey: { name: 'Survey', text: 'Tune the beacons', how: 'Stop dead inside each ring.', count: 4, pay: 110 },
  hunt: { name: 'Hunt', text: 'Hunt the pack', how: 'Chase the runner down before it jumps.', count: 2, pay: 130 },
  mine: {
    name: 'Mine',
    text: 'Mine the hot lode',
    how: 'Call the drones in before the lode blows.',
    count: 14,
    pay: 120,
  },
  scan: { name: 'Scan', text: 'Guard the robot', how: 'Stay in its ring, and keep raiders out.', count: 2, pay: 150 },
  courier: { name: 'Courier', text: 'Run the parcel', how: 'Slip between the searchlights.', count: 3, pay: 120 },
  recover: { name: 'Recover', text: 'Tow the hulk', how: 'Pull gently, or the line snaps.', count: 2, pay: 140 },
  defend: { name: 'Defend', text: 'Defend the relay', how: 'Meet each strike in its lane.', count: 5, pay: 160 },
  race: { name: 'Race', text: 'Win the ring race', how: 'Clean passes refill the turbo.', count: 1, pay: 110 },
  elite: { name: 'Elite', text: 'Beat the champion', how: 'Stay close and unhit to lock on.', count: 1, pay: 180 },
  trade: {
    name: 'Trade',
    text: 'Fill the order',
    how: 'Buy it where it is made, and sell it here.',
    count: 10,
    pay: 130,
  },
  escort: { name: 'Escort', text: 'Join the convoy', how: 'Hold formation. Break it for snipers.', count: 3, pay: 190 },
  flagship: { name: 'Flagship', text: 'Face the flagship', how: 'Open its core, then strike.', count: 1, pay: 300 },
  lure: {
    name: 'Lure',
    text: 'Wake the Leviathan',
    how: 'Enrage it, then dodge with a hole at your back.',
    count: 5,
    pay: 280,
  },
};
