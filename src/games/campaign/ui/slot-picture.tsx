// The picture on a saved campaign's card: the world that it is in.

import * as v from 'valibot';
import type { VNode } from 'preact';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { WorldPicture } from '@/space/world-picture/world-picture';

const HeadSchema = v.object({ world: v.picklist(WORLD_NUMBERS) });

export function SlotPicture({ head }: { head: unknown }): VNode | null {
  return v.is(HeadSchema, head) ? <WorldPicture world={head.world} size="small" /> : null;
}
