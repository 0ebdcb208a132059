/** Opens the system's share sheet. If it fails, and was not just closed by the player, calls `onFailure`. */
export function openShareSheet(data: ShareData, onFailure: () => unknown): void {
  void navigator
    .share(data)
    .catch((error: unknown) =>
      error instanceof DOMException && error.name === 'AbortError' ? undefined : onFailure(),
    );
}
