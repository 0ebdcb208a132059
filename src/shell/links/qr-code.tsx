import type { VNode } from 'preact';
import { encode } from 'uqr';
import { t } from '@/engine/i18n/messages';

/** A code of 113 squares a side. A finer one is hard to scan from a phone's screen. */
const MAX_QR_CHARACTERS = 1170;
const QUIET_SQUARES = 4;

/** Rows of squares, true where dark, with the quiet border. Null if the link is too long. */
export function qrSquares(link: string): boolean[][] | null {
  return link.length <= MAX_QR_CHARACTERS ? encode(link, { ecc: 'L', border: QUIET_SQUARES }).data : null;
}

export function QrCode({ squares }: { squares: readonly boolean[][] }): VNode {
  const size = squares.length;
  const path = squares.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('QR code of the link')} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path.join('')} fill="#000" />
    </svg>
  );
}
