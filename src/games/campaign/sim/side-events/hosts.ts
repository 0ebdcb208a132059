// Each side event has three hosts, with lines of their own, so that it is not the same story every time.

import * as v from 'valibot';
import { pick } from '@/engine/sim/dice';
import type { CampaignState } from '../state';

const HOSTS = [0, 1, 2] as const;
export const HostSchema = v.picklist(HOSTS);
export type Host = (typeof HOSTS)[number];

/** The ids of a line that each host says in their own way. */
export type ByHost<Line extends string> = `${Line}${Host}`;

/** Rolls for the host, who announces the event. */
export function greet({ campaign, say }: { campaign: CampaignState; say: (line: ByHost<'hello'>) => void }): Host {
  const host = pick(campaign.flight.dice, HOSTS);
  say(`hello${host}`);
  return host;
}
