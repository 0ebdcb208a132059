// Puts an offer into words: who says what, and the choices that the player has.

import { Coins, Handshake, LifeBuoy, RotateCcw, Swords, Wrench, type LucideIcon } from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { AIDS } from '../../content/assists/aids';
import { OTHER_WAYS, type ForkId } from '../../content/story/other-ways';
import type { AssistOffer } from '../../sim/assists/offers';
import type { Shortfall } from '../../sim/assists/strength';
import type { Order } from '../../sim/command';
import { refitInstruction } from '../../sim/guide/assist-steps';
import { jobTitleOf } from '../../sim/jobs/assignments';
import type { Assignment, CampaignState } from '../../sim/state';
import { storyPosition } from '../../sim/story/queries';
import { AID_TEXT, WAY_PAST_TEXT } from '../../text/assists/aids';
import { OTHER_WAY_TEXT } from '../../text/assists/other-ways';
import { describeInstruction } from '../../text/guide-steps';
import { STORY_JOB_TITLES } from '../../text/story';
import { JOB_TEXT } from '../../text/story/jobs';
import { JOB_ICONS } from '../story/job-icons';
import type { CastSpeech } from '../story/speech';

export interface Choice {
  icon: LucideIcon;
  name: string;
  note: string;
  order: Order;
}

export interface WordedOffer {
  heading: string;
  speech: CastSpeech;
  choices: Choice[];
}

function wordHelp(campaign: CampaignState, assignment: Assignment, aided: boolean): WordedOffer {
  const { id, job, failures } = assignment;
  const { offer, name, effect } = AID_TEXT[job.kind];
  const answer = (action: 'aid' | 'pass' | 'alone'): Order => ({ type: 'assists', action, id });
  const aid = { icon: LifeBuoy, name: name(), note: effect(), order: answer('aid') };
  const pass = {
    icon: Handshake,
    name: t('Leave it to the others'),
    note: id === 0 ? t("The story goes on, without this job's own pay.") : t('The contract is torn up, at no cost.'),
    order: answer('pass'),
  };
  const note = aided ? t('With the same help.') : t('On your own.');
  const again = { icon: RotateCcw, name: t('Try again'), note, order: answer('alone') };
  const title = describeInstruction(jobTitleOf(campaign, assignment));
  return {
    heading: t('{title}: {failures, plural, one {# try} other {# tries}}', { title, failures }),
    speech: aided
      ? { speaker: 'marsh', text: WAY_PAST_TEXT.offer() }
      : { speaker: AIDS[job.kind].helper, text: offer() },
    choices: aided ? [pass, again] : [aid, pass, again],
  };
}

function otherWayChoice({ flight }: CampaignState, fork: ForkId): Choice {
  const way = OTHER_WAYS[fork];
  const name = STORY_JOB_TITLES[`${fork}Otherwise`]();
  const order: Order = { type: 'assists', action: 'way', way: 'other' };
  if ('job' in way) return { icon: JOB_ICONS[way.job.kind], name, note: JOB_TEXT[way.job.kind].brief(), order };
  const { price } = way;
  const short = price - flight.kit.salvage;
  if (short > 0)
    return {
      icon: Coins,
      name,
      note: t('Costs {price, number}. The card leads you to earn {short, number} more.', { price, short }),
      order,
    };
  return {
    icon: Coins,
    name,
    note: t('Pay {price, number} salvage now.', { price }),
    order: { type: 'assists', action: 'pay' },
  };
}

function wordWays(campaign: CampaignState, fork: ForkId): WordedOffer {
  const { beat } = storyPosition(campaign);
  const kind = beat && 'job' in beat ? beat.job.kind : 'race';
  const order: Order = { type: 'assists', action: 'way', way: 'usual' };
  const usual = { icon: JOB_ICONS[kind], name: STORY_JOB_TITLES[fork](), note: JOB_TEXT[kind].brief(), order };
  return {
    heading: t('Two ways to do it'),
    speech: { speaker: OTHER_WAYS[fork].speaker, text: OTHER_WAY_TEXT[fork].offer() },
    choices: [usual, otherWayChoice(campaign, fork)],
  };
}

function wordRefit(campaign: CampaignState, { refit }: Shortfall): WordedOffer {
  const { price } = refit;
  const short = price - campaign.flight.kit.salvage;
  const answer = (agreed: boolean): Order => ({ type: 'assists', action: 'refit', agreed });
  const note =
    short > 0
      ? t('Costs {price, number}. The card leads you to earn {short, number} more.', { price, short })
      : price > 0
        ? t('Costs {price, number}, at the station.', { price })
        : t('It is yours already, at the station.');
  return {
    heading: t('Too weak for what comes next'),
    speech: { speaker: 'marsh', text: t("You're not going out there in that. I've seen sturdier colanders.") },
    choices: [
      { icon: Wrench, name: describeInstruction(refitInstruction(campaign, refit)), note, order: answer(true) },
      { icon: Swords, name: t('Go as you are'), note: t('No more warnings in this chapter.'), order: answer(false) },
    ],
  };
}

export function wordOffer(campaign: CampaignState, offer: AssistOffer): WordedOffer {
  if (offer.kind === 'help') return wordHelp(campaign, offer.assignment, offer.aided);
  return offer.kind === 'ways' ? wordWays(campaign, offer.fork) : wordRefit(campaign, offer);
}
