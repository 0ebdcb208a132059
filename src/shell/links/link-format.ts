// What a challenge link holds: its sender, its game's rules version, the result to beat, and the title of a design.

import * as v from 'valibot';
import type { AcceptedChallenge, ChallengeResult, GameRules } from '@/engine/game/rules';
import { count, JsonTextSchema, shortText } from '@/engine/save/common-schemas';
import type { ReadResult } from '@/engine/save/envelope';
import { decodeCode, encodeCode, type CodeError, type CodeFormat } from '@/engine/save/text-code';
import { graphemesOf } from '@/engine/save/graphemes';
import { cleanName } from '@/engine/i18n/clean-name';
import { t } from '@/engine/i18n/messages';
import { LINK_WORD } from './link-prefix';

export const LINK_FORMAT: CodeFormat = { name: LINK_WORD, maxCharacters: 64 * 1024, maxBytes: 4 * 1024 * 1024 };

/** With the address. Discord takes 2,000 characters in a message. */
export const MAX_SHARED_CHARACTERS = 1800;
/** What is left of a name or a title, in code points, where twenty long emoji would make the link too long. */
const SHORT_NAME_CODE_POINTS = 20;

export interface Challenge extends AcceptedChallenge {
  name: string;
  /** Empty unless the result is on a design that has one. */
  title: string;
  result: ChallengeResult;
  /** The version of its game's rules that it was played under. */
  rules: number;
  /** It was made before a correction to its game's rules. */
  olderRules: boolean;
}

export interface SharedResult {
  result: ChallengeResult;
  /** The version of the rules that it was played under, if that may not be today's. */
  rules?: number;
  /** Its design's. */
  title?: string;
}

export type LinkError = CodeError | 'badDesign' | 'unplayable';

/** Finds a game's rules by its name, loading them if need be. */
export type RulesFinder = (game: string) => Promise<GameRules | undefined>;

const BodySchema = v.pipe(
  JsonTextSchema,
  v.object({
    rules: count,
    name: shortText,
    title: v.optional(shortText, ''),
    feat: v.looseObject({ game: v.string() }),
  }),
);

/** Returns the fragment, to go after the game's address. */
export function writeLink(
  result: ChallengeResult,
  name: string,
  { version }: Pick<GameRules, 'version'>,
  title = '',
): string {
  const body = { rules: version, name: cleanName(name), title: cleanName(title) || undefined, feat: result };
  return encodeCode(JSON.stringify(body), LINK_FORMAT);
}

function shortened(name: string): string {
  const graphemes = graphemesOf(cleanName(name));
  while (Array.from(graphemes.join('')).length > SHORT_NAME_CODE_POINTS) graphemes.pop();
  return graphemes.join('');
}

/** The fullest link that a chat takes whole. Long names give way first, and then the result's own detail. */
export function fitLink(
  address: string,
  result: ChallengeResult,
  { name, title = '' }: { name: string; title?: string },
  rules: Pick<GameRules, 'version' | 'challenge'>,
): { link: string; isWhole: boolean } {
  const linksOf = (form: ChallengeResult): string[] => [
    address + writeLink(form, name, rules, title),
    address + writeLink(form, shortened(name), rules, shortened(title)),
  ];
  const fits = (link: string): boolean => link.length <= MAX_SHARED_CHARACTERS;
  const whole = linksOf(result);
  const shorter = whole.some(fits) ? [] : (rules.challenge?.shorterForms?.(result) ?? []).flatMap(linksOf);
  const links = [...whole, ...shorter];
  const link = links.find(fits) ?? links.at(-1) ?? address;
  return { link, isWhole: whole.includes(link) };
}

/** A design is checked before anything is built from it or flown on it. */
function faultOfDesign(design: unknown, rules: GameRules): LinkError | undefined {
  if (design === undefined) return undefined;
  const parsed = rules.design && v.safeParse(rules.design.schema, design, { abortEarly: true });
  if (!parsed?.success) return 'badDesign';
  return rules.design?.faultOf(parsed.output) ? 'unplayable' : undefined;
}

export async function readLink(message: string, findRules: RulesFinder): Promise<ReadResult<Challenge, LinkError>> {
  const text = decodeCode(message, LINK_FORMAT);
  if (text.found !== 'whole') return text;
  const body = v.safeParse(BodySchema, text.value, { abortEarly: true });
  if (!body.success) return { found: 'damaged' };
  const rules = await findRules(body.output.feat.game);
  if (!rules || body.output.rules > rules.version) return { found: 'newer' };
  if (!rules.challenge) return { found: 'damaged' };
  const fault = faultOfDesign(body.output.feat['design'], rules);
  if (fault) return { found: fault };
  const result = v.safeParse(rules.challenge.schema, body.output.feat, { abortEarly: true });
  // A ruleset that this version lacks is a later release's.
  if (!result.success) return { found: v.getDotPath(result.issues[0]) === 'ruleset' ? 'newer' : 'damaged' };
  const name = cleanName(body.output.name) || t('A pilot');
  const olderRules = body.output.rules < rules.version;
  const accepted = rules.challenge.accept(result.output, { name, sameRules: !olderRules });
  if (!accepted) return { found: 'damaged' };
  const sender = { name, title: cleanName(body.output.title), rules: body.output.rules, olderRules };
  return { found: 'whole', value: { ...accepted, ...sender, result: result.output } };
}
