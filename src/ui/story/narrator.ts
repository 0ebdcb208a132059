// What of the story is on the screen: the line, a question and the ending, and what the player's presses do to them.

import { signal } from '@preact/signals';
import { CHOICES, type Choice } from '../../content/story/cast';
import type { SpokenLine } from '../../content/story/chapter';
import { EPILOGUE } from '../../content/story/epilogue';
import { TapGuard } from '../../input/tap-guard';
import { holds, isEndingDue, questionOf } from '../../modes/campaign/script';
import type { CampaignState, Story } from '../../modes/campaign/state';
import { isQuiet, speechOf } from '../../modes/campaign/story';
import type { Deck } from '../campaign/deck';

export function epilogueOf(story: Story): SpokenLine[] {
  return EPILOGUE.filter(([, , when]) => holds(story, when));
}

export class Narrator {
  readonly line = signal<SpokenLine | undefined>(undefined);
  readonly question = signal<Choice | undefined>(undefined);
  /** Of the ending: a line of the epilogue to each, and then the figures. */
  readonly page = signal(0);
  private readonly guard = new TapGuard();
  /** A question stops the game once. Put off, it waits on the strip. */
  private asked: Choice | undefined;

  constructor(
    private readonly campaign: CampaignState,
    private readonly deck: Deck,
  ) {}

  show(): void {
    const { campaign } = this;
    const name = questionOf(campaign.story);
    this.line.value = speechOf(campaign);
    this.question.value = name && isQuiet(campaign) ? CHOICES[name] : undefined;
  }

  /** Opens the ending, or a new question. */
  interrupt(): void {
    const question = this.question.value;
    if (isEndingDue(this.campaign.story)) this.open('ending');
    else if (question && question !== this.asked) this.ask();
  }

  /** Returns whether there was a question. */
  ask(): boolean {
    this.asked = this.question.value;
    if (this.asked) this.open('question');
    return this.asked !== undefined;
  }

  private open(panel: 'question' | 'ending'): void {
    this.guard.surprise();
    this.deck.openPanel(panel);
  }

  skip(): void {
    const { deck } = this;
    if (deck.isUp('ending')) this.turnTo(this.page.value + 1);
    // A second skip before the first is obeyed could pass the ending unseen.
    else if (!this.ask() && this.line.value && !deck.hasOrders()) deck.order({ type: 'skip' });
  }

  answer(answer: 0 | 1): void {
    if (this.guard.stops()) return;
    this.deck.order({ type: 'answer', answer });
    this.deck.shell.open('play');
  }

  /** Back goes to the ending's last page, and from there out of it. */
  leaveEnding(): void {
    this.turnTo(Math.max(this.page.value + 1, epilogueOf(this.campaign.story).length));
  }

  private turnTo(page: number): void {
    if (this.guard.stops()) return;
    const last = epilogueOf(this.campaign.story).length;
    if (page === last) this.guard.surprise();
    if (page <= last) this.page.value = page;
    else {
      this.deck.order({ type: 'skip' });
      this.deck.shell.open('play');
    }
  }
}
