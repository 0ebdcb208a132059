const GUARD = 'world-explorer';

/**
 * Makes the system's Back close a screen instead of leaving the page, by keeping one history entry of our own
 * on top while there is something to close. Returns the function that says whether there is.
 */
export function catchBack(onBack: () => void): (wanted: boolean) => void {
  let guarding = false;
  let unwinding = false;
  const settle = (): void => {
    if (unwinding || guarding === (history.state === GUARD)) return;
    unwinding = !guarding;
    if (guarding) history.pushState(GUARD, '');
    else history.back();
  };
  addEventListener('popstate', () => {
    // Following a link to a route also lands here, and is no Back.
    if (!unwinding && guarding && location.hash === '') onBack();
    unwinding = false;
    if (location.hash === '') settle();
  });
  // A reloaded page may find its old entry on top.
  history.replaceState(null, '');
  return (wanted) => {
    guarding = wanted;
    settle();
  };
}
