// Trade: sell a count of some good in the job's world. It begins wherever the ship is, and the market counts the sales.

import type { JobRules } from '../job-rules';

export const tradeJob: JobRules<'trade'> = {
  route: () => [],
  timeLimitSeconds: () => 480,
  begin: (_, { sold }) => ({ kind: 'trade', sold }),
  run: ({ attempt, state }) => (state.sold >= attempt.job.count ? 'won' : undefined),
};
