// What of the story is on the screen: the spoken line, a question or the ending. It also takes the presses on them.

import { signal } from '@preact/signals';
import { pressGuard } from '@/engine/input/press-guard';
import { GameHudStore } from '@/space/hud/game-hud-store';
import type { ChapterId, SpokenLine } from '../../content/story';
import type { Answer, ChoiceName } from '../../content/story/cast';
import type { Order } from '../../sim/command';
import type { CampaignState } from '../../sim/state';
import { canShowDialogue, displayedLine, readyLine } from '../../sim/story/dialogue';
import { epilogueOf, isEndingDue, nextLine, pendingQuestion } from '../../sim/story/queries';
import { RemarkQueue } from './remark-queue';
import { HUSH_TICKS, stagedClimax } from '../../sim/assists/queries';
import { whyRefused } from '../../sim/orders';

/** What the dialogue needs of the HUD's store. */
interface DialogueOwner extends Pick<GameHudStore<CampaignState, Order>, 'host' | 'queueOrder' | 'hasOrders'> {
  openPanel(panel: 'question' | 'ending'): void;
  isPanelOpen(panel: 'ending'): boolean;
}

export class DialogueStore {
  readonly line = signal<SpokenLine | undefined>(undefined);
  /** The chapter whose staged scene is playing. */
  readonly climax = signal<ChapterId | undefined>(undefined);
  readonly remarks = new RemarkQueue();
  readonly question = signal<ChoiceName | undefined>(undefined);
  /** The ending has a page for each line of the epilogue, and then a summary. */
  readonly endingPage = signal(0);
  /** The question that has stopped the game already. If the player puts it off, it waits on the dialogue strip. */
  private asked: ChoiceName | undefined;

  constructor(
    private readonly campaign: CampaignState,
    private readonly store: DialogueOwner,
  ) {}

  update(): void {
    const { campaign } = this;
    const climax = stagedClimax(campaign)?.chapter;
    // The taps of a fight's last moment must not skip its scene, nor a second tap on the scene press the HUD.
    if (climax !== this.climax.value) pressGuard.interrupt();
    this.climax.value = climax;
    this.line.value = displayedLine(campaign);
    this.question.value = canShowDialogue(campaign) ? pendingQuestion(campaign) : undefined;
  }

  /** Times the remarks, which wait through a staged scene. */
  tickRemarks(pace: number): void {
    if (this.line.value || this.climax.value) this.remarks.tick('speaking', pace);
    else this.remarks.tick(readyLine(this.campaign) ? 'ready' : 'silent', pace);
  }

  /** The order that keeps the story's next line off the strip while a remark has its turn. */
  hushOrder(): Order | null {
    const { campaign } = this;
    if (!this.remarks.wantsStrip || campaign.visit.assists.hushTicks > HUSH_TICKS / 2 || !nextLine(campaign))
      return null;
    const order: Order = { type: 'assists', action: 'hush' };
    return whyRefused(campaign, order) ? null : order;
  }

  /** Opens the ending, or a new question. */
  openDuePanel(): void {
    const question = this.question.value;
    if (this.climax.value) return;
    if (isEndingDue(this.campaign)) this.open('ending');
    else if (question && question !== this.asked) this.openQuestion();
  }

  /** Opens the pending question, and returns whether there was one. */
  openQuestion(): boolean {
    this.asked = this.question.value;
    if (this.asked) this.open('question');
    return this.asked !== undefined;
  }

  private open(panel: 'question' | 'ending'): void {
    pressGuard.interrupt();
    this.store.openPanel(panel);
  }

  skip(): void {
    const { store } = this;
    if (store.isPanelOpen('ending')) this.turnToPage(this.endingPage.value + 1);
    else if (this.remarks.current.value) this.remarks.skip();
    // A second skip before the first is obeyed could pass the ending unseen.
    else if (!this.openQuestion() && (this.line.value ?? this.climax.value) && !store.hasOrders())
      store.queueOrder({ type: 'skip' });
  }

  answer(answer: Answer): void {
    this.store.queueOrder({ type: 'answer', answer });
    this.store.host.open('play');
  }

  /** Back goes to the ending's last page, and from there out of it. */
  leaveEnding(): void {
    this.turnToPage(Math.max(this.endingPage.value + 1, epilogueOf(this.campaign).length));
  }

  private turnToPage(page: number): void {
    const last = epilogueOf(this.campaign).length;
    if (page === last) pressGuard.interrupt();
    if (page <= last) this.endingPage.value = page;
    else {
      this.store.queueOrder({ type: 'skip' });
      this.store.host.open('play');
    }
  }
}
