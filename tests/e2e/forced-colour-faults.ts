/** Runs in the page: what is lost on the screen that is up, while colours are forced. */
export function forcedColourFaults() {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(`:is(#screens, #screens *):is(${selector})`)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (element) => firstWords(element) ?? (element.className || element.parentElement.className);
  const style = getComputedStyle;
  const canvas = matchMedia('(prefers-color-scheme: dark)').matches ? 'rgb(0, 0, 0)' : 'rgb(255, 255, 255)';
  const isOpaque = (colour) => colour.startsWith('rgb(');
  const isFilled = ({ backgroundColor: colour, backgroundImage: image }) =>
    image !== 'none' || (isOpaque(colour) && colour !== canvas);
  const isFramed = (look) => parseFloat(look.borderTopWidth) >= 2 || look.outlineStyle === 'solid';

  const fills = [
    ['.bar, .round.pulse, .round.turbo, .scrub', '::before'],
    ['.pips .on, .notches .lit, .ship-stats > div, .grade'],
  ];
  for (const [selector, part] of fills)
    for (const one of all(selector)) if (!isFilled(style(one, part))) faults.push(`${nameOf(one)} is blank`);
  for (const one of all('.bar, .pips :not(.on), .notches :not(.lit)'))
    if (isFilled(style(one)) || style(one).borderTopWidth === '0px') faults.push(`${nameOf(one)} has no empty part`);
  for (const one of all('[aria-pressed="true"], [aria-current="true"], [aria-current="step"]'))
    if (!isFramed(style(one)) && !isFramed(style(one, '::after')) && style(one).textDecorationLine === 'none')
      faults.push(`${nameOf(one)} is unmarked`);
  for (const one of all('button'))
    if ((style(one).borderTopStyle === 'dashed') !== one.matches('[data-dimmed], .empty'))
      faults.push(`${nameOf(one)} is wrongly dimmed or lit`);

  const plateOf = (one) =>
    one.id === 'screens' ? null : isOpaque(style(one).backgroundColor) ? one : plateOf(one.parentElement);
  for (const one of all(':not(.spoken)')) {
    const isText = [...one.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (!(isText || one.matches('svg.lucide')) || style(one).forcedColorAdjust === 'none') continue;
    // A map keeps its own colours.
    if (one.closest('.frame')) continue;
    if (!plateOf(one)) faults.push(`${nameOf(one)} lies on the scene`);
    if (!isText && style(one).color !== style(one.parentElement).color)
      faults.push(`an icon in ${nameOf(one.parentElement)} keeps its colour`);
  }
  return [...new Set(faults)];
}
