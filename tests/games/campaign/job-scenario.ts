// A job to try things in: any of the story's, or one made up as a contract, with the ship at its start.

import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { seconds } from '@/engine/sim/ticks';
import { findFreePosition } from '@/space/sim/placement';
import { assignmentStart } from '@/games/campaign/sim/jobs/assignments';
import { storyAssignment } from '@/games/campaign/sim/story/queries';
import { campaignScenario } from './scenario';
import { CHAPTERS, jumpToBeat } from '@/games/campaign/devtools/fixtures';
import { isFork } from '@/games/campaign/content/story/other-ways';
import { describeNotice } from '@/games/campaign/text/notices';

/** About what a pilot has on first reaching each world: what its gate asks for, and a little more. */
const OUTFITS = [
  { ship: 'scout', owned: { cannon: 2 } },
  { ship: 'scout', owned: { cannon: 2, bank: 1 } },
  { ship: 'scout', owned: { cannon: 2, bank: 1, plating: 1, autoloader: 1 } },
  { ship: 'scout', owned: { cannon: 2, bank: 2, plating: 1, autoloader: 2 } },
  { ship: 'courier', owned: { cannon: 3, missile: 2, bank: 2, plating: 1, autoloader: 2 } },
  { ship: 'courier', owned: { cannon: 3, missile: 3, bank: 2, evasive: 1, autoloader: 2 } },
  { ship: 'courier', owned: { cannon: 3, missile: 3, bank: 3, lining: 1, autoloader: 2, nanites: 1 } },
  { ship: 'gunship', owned: { cannon: 4, missile: 3, beam: 3, bank: 3, keel: 1, autoloader: 2, nanites: 1 } },
];

export const STORY_JOBS = CHAPTERS.flatMap(({ world, beats }, chapter) =>
  beats.flatMap(({ id, job, when }, beat) =>
    job ? { id, name: `${chapter + 1}.${beat + 1} ${job.kind}`, world, chapter, beat, job, when } : [],
  ),
);

export const storyJob = (id) => STORY_JOBS.find((job) => job.id === id);

/** Everywhere up to a world has been visited. */
export function arrivedIn(world, seed = 1) {
  const trip = campaignScenario({ world, seed, ...OUTFITS[world - 1], salvage: 1000 });
  for (const record of trip.campaign.worlds.slice(0, world)) Object.assign(record, { visited: true, docked: true });
  trip.kit.supplies.repair = 2;
  return trip;
}

/** Sets the ship down where an assignment begins. */
function goTo(trip, assignment) {
  const start = assignmentStart(assignment);
  if (!start) return;
  trip.moveTo(start);
  trip.moveTo(findFreePosition({ ...trip.flight, player: { hull: 0 } }, trip.player));
}

export function atStoryJob({ world, chapter, beat, when }, seed = 1, { atStart = true } = {}) {
  const trip = arrivedIn(world, seed);
  if (when) trip.campaign.story.answers[when[0]] = when[1];
  jumpToBeat(trip.campaign, chapter, beat);
  // The pilot has chosen the job as it is written, in the ship that it has.
  Object.assign(trip.campaign.assists, { way: isFork(trip.campaign.story.beat) ? 'usual' : null, refit: false });
  if (atStart) goTo(trip, storyAssignment(trip.campaign));
  return trip;
}

/** Has the job at hand failed so often, with any help turned down. */
export function failAlone({ campaign, pilot }, failures) {
  const [contract] = pilot.contracts;
  (contract ?? campaign.story).failures = failures;
  campaign.assists.answers = [{ id: contract?.id ?? 0, failures, aided: false }];
}

/** Adds a contract to those in hand, without following it. */
export function holdContract({ pilot }, world, job) {
  const contract = { id: 800 + 8 * pilot.contracts.length + world, world, job, failures: 0, sold: 0, pay: 100 };
  pilot.contracts.push(contract);
  return contract;
}

export function atContract(world, job, seed = 1) {
  const trip = arrivedIn(world, seed);
  const contract = holdContract(trip, world, job);
  trip.pilot.contractId = contract.id;
  goTo(trip, contract);
  return trip;
}

/** Plays until a job ends. Returns 'won' or why it failed, and the seconds that it took. */
export function playJobToEnd(trip, player = campaignBot('expert', 1), longest = 600) {
  for (let tick = 0; tick < seconds(longest); tick++) {
    const end = trip.step(player(trip.campaign)).find(({ type, stage }) => type === 'job' && /won|failed/.test(stage));
    if (end)
      return {
        verdict: end.stage === 'won' ? 'won' : describeNotice(end.notice),
        seconds: Math.round(tick / seconds(1)),
      };
  }
  return { verdict: 'endless', seconds: longest };
}
