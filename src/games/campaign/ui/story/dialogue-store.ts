// What of the story is on the screen: the line, a question and the ending, and what the player's presses do to them.

import { signal } from '@preact/signals';
import type { Answer, ChoiceName } from '../../content/story/cast';
import type { SpokenLine } from '../../content/story';
import { DoubleTapGuard } from '@/engine/input/double-tap-guard';
import { epilogueOf, isEndingDue, pendingQuestion } from '../../sim/story/queries';
import type { CampaignState } from '../../sim/state';
import { canShowDialogue, displayedLine } from '../../sim/story/progress';
import type { Order } from '../../sim/command';
import type { GameHost } from '@/engine/game/host';

/** What the dialogue needs of the HUD's store. */
interface DialogueOwner {
  host: GameHost;
  order(order: Order): void;
  hasOrders(): boolean;
  openPanel(panel: 'question' | 'ending'): void;
  isPanelOpen(panel: 'ending'): boolean;
}

export class DialogueStore {
  readonly line = signal<SpokenLine | undefined>(undefined);
  readonly question = signal<ChoiceName | undefined>(undefined);
  /** The ending has a page for each line of the epilogue, and then a summary. */
  readonly endingPage = signal(0);
  private readonly guard = new DoubleTapGuard();
  /** A question stops the game once. Put off, it waits on the strip. */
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

  /** Returns whether there was a question. */
  openQuestion(): boolean {
    this.asked = this.question.value;
    if (this.asked) this.open('question');
    return this.asked !== undefined;
  }

  private open(panel: 'question' | 'ending'): void {
    this.guard.armForSurprise();
    this.store.openPanel(panel);
  }

  skip(): void {
    const { store } = this;
    if (store.isPanelOpen('ending')) this.turnToPage(this.endingPage.value + 1);
    // A second skip before the first is obeyed could pass the ending unseen.
    else if (!this.openQuestion() && this.line.value && !store.hasOrders()) store.order({ type: 'skip' });
  }

  answer(answer: Answer): void {
    if (this.guard.blocks()) return;
    this.store.order({ type: 'answer', answer });
    this.store.host.open('play');
  }

  /** Back goes to the ending's last page, and from there out of it. */
  leaveEnding(): void {
    this.turnToPage(Math.max(this.endingPage.value + 1, epilogueOf(this.campaign).length));
  }

  private turnToPage(page: number): void {
    if (this.guard.blocks()) return;
    const last = epilogueOf(this.campaign).length;
    if (page === last) this.guard.armForSurprise();
    if (page <= last) this.endingPage.value = page;
    else {
      this.store.order({ type: 'skip' });
      this.store.host.open('play');
    }
  }
}
