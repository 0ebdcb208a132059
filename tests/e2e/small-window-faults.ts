/** Runs in the page: what cannot be read or reached on the screen that is up, by scrolling with a finger if need be. */
export async function smallWindowFaults() {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const faults = [];
  const screen = document.querySelector('dialog') ?? document.querySelector('#screens');
  const scrolls = (element) =>
    getComputedStyle(element).overflowY === 'auto' && element.scrollHeight > element.clientHeight + 1;
  const scrollerOf = (element) => {
    if (!element || (element.matches('nav') && getComputedStyle(element).position === 'sticky')) return null;
    return scrolls(element) ? element : scrollerOf(element.parentElement);
  };
  // The log opens at its end, under a heading that sticks.
  screen.querySelector('.body')?.scrollTo(0, 0);
  const pans = (element) => /auto|manipulation|pan-y/.test(getComputedStyle(element).touchAction);
  const whole = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  // A line's box is taller than its letters.
  const inside = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 4 && a.bottom < b.bottom + 4;
  const meet = (a, b, across, down) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > across &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > down;
  const controls = [...screen.querySelectorAll('button, input')]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({
      element,
      name: firstWords(element) ?? element.ariaLabel,
      box: element.getBoundingClientRect(),
    }));

  const lines = [];
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (
      !element.checkVisibility({ visibilityProperty: true }) ||
      !data.trim() ||
      element.closest('.spoken, .chart-sheet')
    )
      continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const scroller = scrollerOf(element);
    const top = scroller && scroller.getBoundingClientRect().top - scroller.scrollTop;
    const page = scroller ? { ...whole, top, bottom: top + scroller.scrollHeight } : whole;
    const frame = element.closest('kbd, .badge, button, .card p, .details, .item-info, .track, .notice');
    const endsInDots = getComputedStyle(element).textOverflow === 'ellipsis';
    for (const box of endsInDots ? [element.getBoundingClientRect()] : range.getClientRects()) {
      if (!inside(box, page) || (frame && !inside(box, frame.getBoundingClientRect())))
        faults.push(`"${data}" is cut off`);
      const under = [...lines, ...controls.filter((one) => !one.element.parentElement.matches('.scrub'))].find(
        (other) =>
          !other.element.contains(element) &&
          scrollerOf(other.element) === scroller &&
          meet(other.box, box, 2, Math.min(other.box.height, box.height) / 3),
      );
      if (under) faults.push(`"${data}" overprints "${under.name}"`);
      if (box.width > 0) lines.push({ element, box, name: data });
    }
  }

  // A window under 320 px is a zoomed page, whose pixels are larger.
  const least = 44 * Math.min(1, innerWidth / 320, innerHeight / 320) - 0.5;
  for (const { element, name, box } of controls) {
    if (element.matches('button') && Math.min(box.width, box.height) < least) faults.push(`${name} is too small`);
    const scroller = scrollerOf(element);
    const neighbour = controls.find(
      (other) => other.element !== element && scrollerOf(other.element) === scroller && meet(box, other.box, 1, 1),
    );
    if (neighbour) faults.push(`${name} overlaps ${neighbour.name}`);
    if (scroller && !(pans(scroller) && pans(element))) faults.push(`a finger on ${name} cannot scroll`);
    if (scroller) scroller.scrollTop += element.getBoundingClientRect().top + box.height / 2 - innerHeight / 2;
    const now = element.getBoundingClientRect();
    const hit = document.elementFromPoint(now.x + now.width / 2, now.y + now.height / 2);
    if (!element.contains(hit) || !(inside(now, whole) || (scroller && now.height > innerHeight)))
      faults.push(`${name} is out of reach`);
    scroller?.scrollTo(0, 0);
  }
  return [...new Set(faults)];
}
