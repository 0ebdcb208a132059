/** Safari reads the address only after the player has answered its question. */
const OFFER_MILLISECONDS = 60_000;

/** Offers JSON text as a file to keep. */
export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFER_MILLISECONDS);
}
