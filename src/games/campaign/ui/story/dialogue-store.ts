// What of the story is on the screen: the line, a question and the ending, and what the player's presses do to them.

import { signal } from '@preact/signals';
import { CHOICES, type StoryChoice } from '../../content/story/cast';
import type { SpokenLine } from '../../content/story/chapter';
import { EPILOGUE } from '../../content/story/epilogue';
import { DoubleTapGuard } from '@/engine/input/double-tap-guard';
import { meetsCondition, isEndingDue, pendingQuestion } from '../../sim/story/queries';
import type { CampaignState, StoryProgress } from '../../sim/state';
import { canShowDialogue, displayedLine } from '../../sim/story/progress';
import type { CampaignHudStore } from '../hud-store';

export function epilogueOf(story: StoryProgress): SpokenLine[] {
  return EPILOGUE.filter(([, , when]) => meetsCondition(story, when));
}

export class DialogueStore {
  readonly line = signal<SpokenLine | undefined>(undefined);
  readonly question = signal<StoryChoice | undefined>(undefined);
  /** Of the ending: a line of the epilogue to each, and then the figures. */
  readonly endingPage = signal(0);
  private readonly guard = new DoubleTapGuard();
  /** A question stops the game once. Put off, it waits on the strip. */
  private asked: StoryChoice | undefined;

  constructor(
    private readonly campaign: CampaignState,
    private readonly store: CampaignHudStore,
  ) {}

  update(): void {
    const { campaign } = this;
    const name = pendingQuestion(campaign.story);
    this.line.value = displayedLine(campaign);
    this.question.value = name && canShowDialogue(campaign) ? CHOICES[name] : undefined;
  }

  /** Opens the ending, or a new question. */
  openDuePanel(): void {
    const question = this.question.value;
    if (isEndingDue(this.campaign.story)) this.open('ending');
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

  answer(answer: 0 | 1): void {
    if (this.guard.blocks()) return;
    this.store.order({ type: 'answer', answer });
    this.store.host.open('play');
  }

  /** Back goes to the ending's last page, and from there out of it. */
  leaveEnding(): void {
    this.turnToPage(Math.max(this.endingPage.value + 1, epilogueOf(this.campaign.story).length));
  }

  private turnToPage(page: number): void {
    if (this.guard.blocks()) return;
    const last = epilogueOf(this.campaign.story).length;
    if (page === last) this.guard.armForSurprise();
    if (page <= last) this.endingPage.value = page;
    else {
      this.store.order({ type: 'skip' });
      this.store.host.open('play');
    }
  }
}
