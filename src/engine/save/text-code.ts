// Text into a link's fragment, or a code of saves, and out again, through whatever a chat app does to it on the way.

import { base64urlnopad } from '@scure/base';
import { Deflate, Inflate, strFromU8, strToU8 } from 'fflate';
import { hashText } from '../sim/hash';
import { LINK_WORD } from '@/shell/links/link-prefix';

const LINK_VERSION = 1;
export const MAX_LINK_CHARACTERS = 64 * 1024;
export const MAX_INFLATED_BYTES = 4 * 1024 * 1024;
/** Deflate packs at most about 1,000 to 1, so a slice this small overshoots the limit by little. */
const SLICE_BYTES = 256;
/** A message may quote a shortened link before the whole one. */
const MOST_CANDIDATES = 8;
const SEAL = '-chk';
const SEAL_CHARACTERS = SEAL.length + hashText('').length;
const LONG_FIELD = /(?="\w+":[^:]{400})/;

/** What a wrapped text begins with, and how large it may be before and after it is inflated. */
interface Frame {
  word: string;
  mostCharacters: number;
  mostBytes: number;
}

const LINK_FRAME: Frame = { word: LINK_WORD, mostCharacters: MAX_LINK_CHARACTERS, mostBytes: MAX_INFLATED_BYTES };
const MOST_SAVES_BYTES = 8 * 1024 * 1024;
export const SAVES_FRAME: Frame = {
  word: 'world-explorer-saves',
  mostCharacters: MOST_SAVES_BYTES,
  mostBytes: MOST_SAVES_BYTES,
};

export type CodeError = 'absent' | 'cut' | 'edited' | 'long' | 'swollen' | 'newer';
export type Opened<T> = { found: 'whole'; value: T } | { found: CodeError };

/** Each long field is a block of its own, with codes to suit it, which takes up to 4% off a race's link. */
function deflate(text: string): Uint8Array {
  const packed: Uint8Array[] = [];
  const stream = new Deflate({ level: 9 }, (piece) => void packed.push(piece));
  for (const [index, field] of text.split(LONG_FIELD).entries()) {
    if (index > 0) stream.flush();
    stream.push(strToU8(field));
  }
  stream.push(new Uint8Array(), true);
  return Uint8Array.from(packed.flatMap((piece) => [...piece]));
}

/** It ends in a letter or a digit, since chat apps take a last `-` or `_` for punctuation. */
export function encodeCode(text: string, { word } = LINK_FRAME): string {
  const body = base64urlnopad.encode(deflate(text));
  return `#${word}-${LINK_VERSION}-${body.length}-${body}${SEAL}${hashText(body)}`;
}

/** Undoes percent-encoding, a mail's quoting, and the spaces and unseen marks that wrapping leaves. */
function squeeze(text: string): string {
  return text
    .replaceAll(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)))
    .replaceAll(/[\s\p{Cf}>]/gu, '');
}

/** Whether a text is meant as saves, in a file or a code, however little of it is sound. */
export function holdsSaves(text: string): boolean {
  const { word } = SAVES_FRAME;
  return new RegExp(`"format":"${word}"|${word}-\\d+-\\d+-`).test(squeeze(text));
}

function inflate(packed: Uint8Array, mostBytes: number): Opened<string> {
  const whole = new Uint8Array(mostBytes);
  let size = 0;
  const stream = new Inflate((piece) => {
    if (size + piece.length <= whole.length) whole.set(piece, size);
    size += piece.length;
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    if (size > whole.length) return { found: 'swollen' };
  }
  return { found: 'whole', value: strFromU8(whole.subarray(0, size)) };
}

function openAt({ 0: head, 1: version, 2: digits, index, input }: RegExpExecArray, mostBytes: number): Opened<string> {
  if (Number(version) > LINK_VERSION) return { found: 'newer' };
  const length = Number(digits);
  const rest = input.slice(index + head.length);
  const body = rest.slice(0, length);
  if (Number(version) !== LINK_VERSION || !rest.startsWith(SEAL + hashText(body), length)) {
    const seal = rest.indexOf(SEAL);
    const hasItsEnd = (seal >= 0 && seal + SEAL_CHARACTERS <= rest.length) || rest.length === length + SEAL_CHARACTERS;
    return { found: hasItsEnd ? 'edited' : 'cut' };
  }
  try {
    return inflate(base64urlnopad.decode(body), mostBytes);
  } catch {
    return { found: 'edited' };
  }
}

/** Finds the link in a message, and returns the text that it was made from. */
export function decodeCode(message: string, { word, mostCharacters, mostBytes } = LINK_FRAME): Opened<string> {
  if (message.length > mostCharacters) return { found: 'long' };
  const text = squeeze(message);
  let opened: Opened<string> = { found: text.includes(`#${word}`) ? 'cut' : 'absent' };
  const heads = text.matchAll(new RegExp(`${word}-(\\d+)-(?:(\\d+)-)?`, 'g'));
  for (const head of [...heads].slice(0, MOST_CANDIDATES)) {
    opened = openAt(head, mostBytes);
    if (opened.found === 'whole' || opened.found === 'swollen') break;
  }
  return opened;
}
