// Hands the player a file to keep.

import { IS_IOS } from './platform';

/** How long the blob's URL is kept. Safari reads it only after the player has confirmed the download. */
const OFFER_MILLISECONDS = 60_000;

/** The share sheet opens only just after a tap, so a file that took long to make `needsTap`. */
export type DownloadOutcome = 'downloaded' | 'shared' | 'cancelled' | 'needsTap';

/** There a download saves nothing, or opens a preview with no way back. */
function isInstalledOnIos(): boolean {
  return IS_IOS && 'standalone' in navigator && navigator.standalone === true;
}

/** Offers a file as a download, or in an installed iOS app to the share sheet, which has Save to Files. */
export async function downloadFile(file: File): Promise<DownloadOutcome> {
  if (isInstalledOnIos()) {
    try {
      // WebKit shares a file of any type. Chromium, which refuses JSON, never comes here.
      await navigator.share({ files: [file] });
      return 'shared';
    } catch (error) {
      const name = error instanceof DOMException ? error.name : '';
      if (name === 'NotAllowedError') return 'needsTap';
      // The sheet was closed, or is open already. After any other failure a download is all that is left to try.
      if (name === 'AbortError' || name === 'InvalidStateError') return 'cancelled';
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFER_MILLISECONDS);
  return 'downloaded';
}
