import type { ClockRun } from '../../db/schema/tables.ts';
import type { Cancel } from '../../platform/time.ts';
import type { Runtime } from '../../tables/runtime.ts';

/** Keeps this process's clocks waiting for just the pages that ask for it. */
export interface Holds<Holder> {
  /** Replaces what this holder waits for. */
  set(holder: Holder, tableId: string, runs: ClockRun[]): void;
  releaseAllBut(kept: ReadonlySet<Holder>): void;
}

export function createHolds<Holder>(clocks: Runtime['clocks']): Holds<Holder> {
  const held = new Map<Holder, { what: string | null; releases: Cancel[] }>();

  function set(holder: Holder, tableId: string, runs: ClockRun[]): void {
    const before = held.get(holder);
    const what = runs.length > 0 ? JSON.stringify([tableId, runs]) : undefined;
    if (before?.what === what) return;
    const releases = runs.flatMap((run) => clocks.hold(tableId, run) ?? []);
    // A clock that another process started may not have been noticed yet, so the same request is then tried again.
    if (what) held.set(holder, { what: releases.length === runs.length ? what : null, releases });
    else held.delete(holder);
    for (const release of before?.releases ?? []) release();
  }

  return {
    set,
    releaseAllBut(kept) {
      for (const holder of held.keys()) if (!kept.has(holder)) set(holder, '', []);
    },
  };
}
