/** Real time, which a test can also skip forward. Timers fire whichever way their moment comes. */
export function skippableTime() {
  let offset = 0;
  const timers = new Set();
  const now = () => Date.now() + offset;

  function arm(timer) {
    clearTimeout(timer.handle);
    timer.handle = setTimeout(() => timers.delete(timer) && timer.run(), Math.max(0, timer.at - now()));
  }

  return {
    now,
    after(delayMs, run) {
      const timer = { at: now() + delayMs, run };
      timers.add(timer);
      arm(timer);
      return () => {
        timers.delete(timer);
        clearTimeout(timer.handle);
      };
    },
    skip(ms) {
      offset += ms;
      for (const timer of timers) arm(timer);
    },
    pending: () => timers.size,
  };
}
