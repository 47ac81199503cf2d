import { useEffect, useReducer } from 'preact/hooks';
import type { Visit } from '../visit.ts';

const TICK_MS = 250;

/** What is left of a running clock, which keeps its component up to date without drawing the felt again. */
export function useClock(visit: Visit, clockKey: string | null | undefined): { seconds: number; share: number } | null {
  const clock = visit.room.sight.clocks.find(({ key }) => key === clockKey);
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = clock && setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [clock?.key]);
  if (!clock) return null;
  const leftMs = Math.max(0, clock.leftMs - (performance.now() - visit.seenAt));
  return { seconds: Math.ceil(leftMs / 1000), share: Math.min(1, leftMs / clock.durationMs) };
}
