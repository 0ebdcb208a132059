export const CABINET_ACTIONS = {
  attackers: ['left', 'right', 'shoot'],
  breaker: ['left', 'right', 'launch'],
  towers: [
    'tower1',
    'tower2',
    'tower3',
    'tower4',
    'tower5',
    'tower6',
    'strike',
    'speed',
    'wave',
    'confirm',
    'cancel',
    'upgrade',
    'branch',
    'sell',
    'priority',
  ],
};

export const playFrom = (page, game, state) =>
  page.evaluate(([name, from]) => probe.replay(name, { state: from, commands: [] }), [game, state]);

export const tapAt = async ({ page, fingers }, place) =>
  fingers.tap(await page.evaluate((at) => probe.toScreen(at), place));
