/** How long the blob's URL is kept. Safari reads it only after the player has confirmed the download. */
const OFFER_MILLISECONDS = 60_000;

/** Offers JSON text as a file to keep. */
export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFER_MILLISECONDS);
}
