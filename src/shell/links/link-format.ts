// What a link says: who sends it, which game, and the score or the run to beat.

import * as v from 'valibot';
import { PACES } from '@/games/attackers/sim/state';
import { MAPS } from '@/games/towers/content/maps';
import { LEVEL_NAMES, type Ghost } from '@/engine/sim/game';
import { RULES_VERSION } from '@/engine/sim/version';
import { count, JsonTextSchema, upTo } from '@/engine/save/common-schemas';
import {
  unverifiedGhost,
  verifiedGhost,
  RaceChallengeResultSchema,
  type RaceChallengeResult,
} from '@/games/races/save/challenge-link';
import { decodeCode, encodeCode, type Opened } from '@/engine/save/text-code';

export const NAME_CHARACTERS = 20;
const NAMELESS = 'A pilot';

/** One line, within the limit, and without the marks that would turn the words round it back to front. */
function tidyName(name: string): string {
  const plain = name.replaceAll(/\s+/g, ' ').replaceAll(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
  return Array.from(plain.trim()).slice(0, NAME_CHARACTERS).join('').trim() || NAMELESS;
}

const seed = v.pipe(v.number(), v.safeInteger());
const score = v.pipe(count, v.safeInteger());
const level = v.picklist(LEVEL_NAMES);

const SCORE_FEAT = v.variant('game', [
  v.object({ game: v.literal('arcade'), seed, score, level, endless: v.boolean(), ownPool: v.boolean() }),
  v.object({ game: v.literal('attackers'), seed, score, course: upTo(PACES.length) }),
  v.object({ game: v.literal('towers'), seed, score, course: upTo(MAPS.length) }),
  v.object({ game: v.literal('breaker'), seed, score, course: upTo(1) }),
]);

const LETTER = v.object({
  rules: upTo(RULES_VERSION, 0),
  name: v.pipe(v.string(), v.transform(tidyName)),
  feat: v.variant('game', [SCORE_FEAT, RaceChallengeResultSchema]),
});
const NEWER = v.object({ rules: v.pipe(v.number(), v.gtValue(RULES_VERSION)) });

export type ScoreResult = v.InferOutput<typeof SCORE_FEAT>;
/** A finished game, as much of it as a link holds. */
export type ChallengeResult = ScoreResult | RaceChallengeResult;
export type Challenge = { rules: number; name: string } & (
  | { feat: ScoreResult; ghost: null }
  | { feat: RaceChallengeResult; ghost: Ghost }
);

/** The fragment, to go after the game's address. */
export function writeLink(feat: ChallengeResult, name: string): string {
  return encodeCode(JSON.stringify({ rules: RULES_VERSION, name: tidyName(name), feat }));
}

export function readLink(message: string): Opened<Challenge> {
  const text = decodeCode(message);
  if (text.found !== 'whole') return text;
  const { output: json } = v.safeParse(JsonTextSchema, text.value);
  if (v.is(NEWER, json)) return { found: 'newer' };
  const letter = v.safeParse(LETTER, json, { abortEarly: true });
  if (!letter.success) return { found: 'edited' };
  const { rules, name, feat } = letter.output;
  if (feat.game !== 'races') return { found: 'whole', value: { rules, name, feat, ghost: null } };
  const ghost = rules === RULES_VERSION ? verifiedGhost(feat, name) : unverifiedGhost(feat, name);
  return ghost ? { found: 'whole', value: { rules, name, feat, ghost } } : { found: 'edited' };
}
