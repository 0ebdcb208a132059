// Opens the panel of an offer, and takes the choice that is made in it.

import { pressGuard } from '@/engine/input/press-guard';
import { openOffer, type AssistOffer } from '../../sim/assists/offers';
import { currentFork } from '../../sim/assists/queries';
import { currentGuideStep } from '../../sim/guide/guide';
import { assignmentsOf } from '../../sim/jobs/assignments';
import { canShowDialogue } from '../../sim/story/dialogue';
import { nextLine } from '../../sim/story/queries';
import type { CampaignState } from '../../sim/state';
import type { CampaignHudStore } from '../hud-store';
import { wordOffer } from './offer-choices';

/** The offer for the assignment that the panel was opened on. */
export function shownOffer(store: CampaignHudStore): AssistOffer | undefined {
  const campaign = store.read();
  const assignment = assignmentsOf(campaign).find(({ id }) => String(id) === store.selection.value.itemId);
  return assignment && openOffer(campaign, assignment);
}

export function chooseOffered(store: CampaignHudStore, index: number): void {
  const offer = shownOffer(store);
  const choice = offer && wordOffer(store.read(), offer).choices[index];
  if (!choice) return;
  store.queueOrder(choice.order);
  store.host.open('play');
}

/** The id of the assignment whose offer the mission card is showing. */
function offerOnCard(campaign: CampaignState): number | undefined {
  const { kind, order } = currentGuideStep(campaign);
  if (kind !== 'choice' || order?.type !== 'assists') return undefined;
  return 'id' in order ? order.id : 0;
}

export class OfferPanel {
  /** The race or stealth run whose two ways have stopped the game already. */
  private shownFork: string | undefined;

  constructor(
    private readonly campaign: CampaignState,
    private readonly store: CampaignHudStore,
  ) {}

  /** Opens the offer that is on the mission card, and returns whether there was one. */
  openFromCard(): boolean {
    const id = offerOnCard(this.campaign);
    if (id === undefined) return false;
    this.shownFork = currentFork(this.campaign);
    this.store.openPanel('help', String(id));
    return true;
  }

  /** A ship at the start of a job with two ways is asked once, after the job's lines. */
  openIfDue(): void {
    const { campaign } = this;
    const fork = campaign.assists.way === null && currentFork(campaign);
    if (!fork || fork === this.shownFork || nextLine(campaign) || !canShowDialogue(campaign)) return;
    if (offerOnCard(campaign) !== 0) return;
    pressGuard.interrupt();
    this.openFromCard();
  }
}
