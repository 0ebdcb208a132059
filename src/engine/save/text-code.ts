// Packs text into a code that survives a chat app: a link's fragment, or a code of saves. docs/links.md has the format.

import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hashText } from '../sim/hash';
import type { ReadResult } from './envelope';

const CODE_VERSION = 2;
/** From version 2 a hyphen follows each run of this many characters, since iMessage is reported to break a link at about 300 without one. */
const RUN_CHARACTERS = 100;
/** Deflate packs at most about 1,000 to 1, so inflating a slice this small overshoots the limit by little. */
const SLICE_BYTES = 256;
/** A message may hold several codes, or quote a shortened one before the whole. */
const MAX_CANDIDATES = 8;
/** A thread of mail may quote each of them many times. */
const MAX_HEADERS = 64;
const CHECKSUM_MARK = '-chk';
/** No body is shorter, and no date or word that follows a code's name looks like this. */
const BODY_START = /[\w-]{16}/y;
const TRAILER_CHARACTERS = CHECKSUM_MARK.length + hashText('').length;

export interface CodeFormat {
  /** The word that the code begins with. */
  name: string;
  maxCharacters: number;
  /** The limit after inflating. */
  maxBytes: number;
}

export type CodeError = 'absent' | 'cut' | 'long' | 'inflatedTooLarge';
type Decoded = ReadResult<string, CodeError>;

/** The code ends in a letter or a digit, since chat apps take a last `-` or `_` for punctuation. */
export function encodeCode(text: string, { name }: CodeFormat): string {
  const packed = base64urlnopad.encode(deflateSync(strToU8(text), { level: 9 }));
  const body = packed.replaceAll(new RegExp(`.{${RUN_CHARACTERS}}(?!$)`, 'g'), '$&-');
  return `#${name}-${CODE_VERSION}-${body.length}-${body}${CHECKSUM_MARK}${hashText(body)}`;
}

/** Undoes percent-encoding, a mail's quoting, and the spaces and invisible marks that line wrapping leaves. */
function normalisePasted(text: string): string {
  return text
    .replaceAll(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)))
    .replaceAll(/[\s\p{Cf}>]+/gu, '');
}

/** Inflates in slices, so that a decompression bomb is stopped at the limit. */
function inflate(packed: Uint8Array, maxBytes: number): Decoded {
  const whole = new Uint8Array(maxBytes);
  let size = 0;
  const stream = new Inflate((piece) => {
    if (size + piece.length <= whole.length) whole.set(piece, size);
    size += piece.length;
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    if (size > whole.length) return { found: 'inflatedTooLarge' };
  }
  return { found: 'whole', value: strFromU8(whole.subarray(0, size)) };
}

function decodeAt(match: RegExpExecArray, maxBytes: number): Decoded {
  const { 0: header, 1: version, 2: digits, index, input } = match;
  if (Number(version) > CODE_VERSION) return { found: 'newer' };
  const length = Number(digits);
  const rest = input.slice(index + header.length);
  const body = rest.slice(0, length);
  if (Number(version) === 0 || !rest.startsWith(CHECKSUM_MARK + hashText(body), length)) {
    const mark = rest.indexOf(CHECKSUM_MARK);
    const hasEnd =
      (mark >= 0 && mark + TRAILER_CHARACTERS <= rest.length) || rest.length === length + TRAILER_CHARACTERS;
    return { found: hasEnd ? 'damaged' : 'cut' };
  }
  try {
    const packed = Number(version) === 1 ? body : body.replaceAll(new RegExp(`(.{${RUN_CHARACTERS}})-`, 'g'), '$1');
    return inflate(base64urlnopad.decode(packed), maxBytes);
  } catch {
    return { found: 'damaged' };
  }
}

/** Whether a header is a code's, and not a file's name such as `world-explorer-saves-2026-12-31.json`. */
function isCodeHeader({ 0: header, 2: digits, index, input }: RegExpExecArray): boolean {
  BODY_START.lastIndex = index + header.length;
  return input[index - 1] === '#' || (digits !== undefined && BODY_START.test(input));
}

/** Each different code in a message, with the text that it was made from or what is wrong with it. */
function decodeAll(message: string, { name, maxBytes }: CodeFormat): Map<string, Decoded> {
  const text = normalisePasted(message);
  const codes = new Map<string, Decoded>();
  let headersLeft = MAX_HEADERS;
  for (const header of text.matchAll(new RegExp(`${name}-(\\d{1,2})-(?:(\\d+)-)?`, 'g'))) {
    if (!isCodeHeader(header)) continue;
    const length = header[0].length + Number(header[2] ?? 0) + TRAILER_CHARACTERS;
    const code = text.slice(header.index, header.index + length);
    if (!codes.has(code)) codes.set(code, decodeAt(header, maxBytes));
    if (codes.size === MAX_CANDIDATES || --headersLeft === 0) break;
  }
  if (codes.size === 0 && text.includes(`#${name}`)) codes.set(name, { found: 'cut' });
  return codes;
}

/** Each different code in a message, cut out of it if it is whole. */
export function findCodes(message: string, format: CodeFormat): Decoded[] {
  return Array.from(decodeAll(message, format), ([code, decoded]) =>
    decoded.found === 'whole' ? { found: 'whole', value: `#${code}` } : decoded,
  );
}

export function hasCodeEnding(message: string): boolean {
  return new RegExp(`${CHECKSUM_MARK}[\\da-f]{8}`).test(normalisePasted(message));
}

/** Finds the first whole code in a message, and returns the text that it was made from. */
export function decodeCode(message: string, format: CodeFormat): Decoded {
  if (message.length > format.maxCharacters) return { found: 'long' };
  const codes = [...decodeAll(message, format).values()];
  return codes.find(({ found }) => found === 'whole') ?? codes.at(-1) ?? { found: 'absent' };
}
