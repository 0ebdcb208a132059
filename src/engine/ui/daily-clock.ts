// The clock of the daily games. Its day is UTC's, so that it changes at the same moment for everyone.

import { useEffect, useState } from 'preact/hooks';

const MINUTE_MILLISECONDS = 60_000;
const DAY_MINUTES = 24 * 60;
/** The clock is polled, since a timer set for midnight is late if the phone sleeps or its clock is changed. */
const POLL_MILLISECONDS = 500;

export interface DailyClock {
  /** As YYYY-MM-DD. */
  date: string;
  /** Until the date turns, rounded up. */
  minutesLeft: number;
}

function currentMinute(): number {
  return Math.floor(Date.now() / MINUTE_MILLISECONDS);
}

export function dailyClock(minute = currentMinute()): DailyClock {
  const date = new Date(minute * MINUTE_MILLISECONDS).toISOString().slice(0, 'YYYY-MM-DD'.length);
  return { date, minutesLeft: DAY_MINUTES - (minute % DAY_MINUTES) };
}

/** The date so many days before today's. */
export function dateBefore(days: number): string {
  return dailyClock(currentMinute() - days * DAY_MINUTES).date;
}

/** Renders its component again as each minute passes. */
export function useDailyClock(): DailyClock {
  const [, setMinute] = useState(currentMinute);
  useEffect(() => {
    const timer = setInterval(() => setMinute(currentMinute()), POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return dailyClock();
}
