// Keeps a game's journal beside its save. It is only ever an extra, so every failure here is silent and costs no save.

import * as v from 'valibot';
import type { Status } from '../sim/game';
import { MAX_PAGES, type RecordingPage } from '../sim/recorder';
import { RULES_VERSION } from '../sim/version';
import { seal, unseal } from '../save/envelope';
import type { Database } from './database';

/** The moment of the save that a journal leads to. */
type Moment = Pick<Status, 'tick' | 'score'>;

const HeadSchema = v.object({
  rules: v.literal(RULES_VERSION),
  tick: v.number(),
  score: v.number(),
  pages: v.array(v.number()),
});
const PageSchema = v.object({
  number: v.number(),
  state: v.nullable(v.string()),
  commands: v.array(v.string()),
  runs: v.array(v.number()),
});

/** Pages take their keys in a ring, so that a slot's journals never fill more than one journal's room. */
export function recordingKey(slot: string, page: number | 'head'): string {
  return `journal/${slot}/${page === 'head' ? page : page % MAX_PAGES}`;
}

export class RecordingStore {
  /** Full pages that are known to be stored. */
  private readonly stored = new WeakSet<RecordingPage>();

  constructor(private readonly database: Pick<Database, 'read' | 'write'>) {}

  async save(slot: string, pages: readonly RecordingPage[], { tick, score }: Moment): Promise<void> {
    const fresh = pages.filter((page) => !this.stored.has(page));
    const head = { rules: RULES_VERSION, tick, score, pages: pages.map(({ number }) => number) };
    const records = new Map(fresh.map((page) => [recordingKey(slot, page.number), seal(page)]));
    await this.database.write(records.set(recordingKey(slot, 'head'), seal(head))).then(
      () => this.markStored(fresh),
      () => undefined,
    );
  }

  /** The last page is still being written. */
  private markStored(pages: readonly RecordingPage[]): void {
    for (const page of pages.slice(0, -1)) this.stored.add(page);
  }

  private async read<T>(key: string, schema: v.GenericSchema<unknown, T>): Promise<T | undefined> {
    const record = unseal(await this.database.read(key).catch(() => undefined), schema, key);
    return record.found === 'whole' ? record.value : undefined;
  }

  /** No pages, unless all are whole and lead to this moment. */
  async open(slot: string, moment: Moment | undefined): Promise<RecordingPage[]> {
    const head = await this.read(recordingKey(slot, 'head'), HeadSchema);
    if (!head || head.tick !== moment?.tick || head.score !== moment.score) return [];
    const read = await Promise.all(head.pages.map((number) => this.read(recordingKey(slot, number), PageSchema)));
    const pages = read.filter((page) => page !== undefined);
    if (head.pages.some((number, at) => pages[at]?.number !== number)) return [];
    this.markStored(pages);
    return pages;
  }
}
