// What of the story is on the screen: the spoken line, a question or the ending. It also takes the presses on them.

import { signal } from '@preact/signals';
import { pressGuard } from '@/engine/input/press-guard';
import { GameHudStore } from '@/space/hud/game-hud-store';
import type { SpokenLine } from '../../content/story';
import type { Answer, ChoiceName } from '../../content/story/cast';
import type { Order } from '../../sim/command';
import type { CampaignState } from '../../sim/state';
import { canShowDialogue, displayedLine } from '../../sim/story/progress';
import { epilogueOf, isEndingDue, pendingQuestion } from '../../sim/story/queries';
import { RemarkQueue } from './remark-queue';

/** What the dialogue needs of the HUD's store. */
interface DialogueOwner extends Pick<GameHudStore<CampaignState, Order>, 'host' | 'queueOrder' | 'hasOrders'> {
  openPanel(panel: 'question' | 'ending'): void;
  isPanelOpen(panel: 'ending'): boolean;
}

export class DialogueStore {
  readonly line = signal<SpokenLine | undefined>(undefined);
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
    this.line.value = displayedLine(campaign);
    this.question.value = canShowDialogue(campaign) ? pendingQuestion(campaign) : undefined;
  }

  /** Opens the ending, or a new question. */
  openDuePanel(): void {
    const question = this.question.value;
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
    else if (!this.openQuestion() && this.line.value && !store.hasOrders()) store.queueOrder({ type: 'skip' });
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
