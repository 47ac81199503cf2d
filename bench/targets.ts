/** Prints a figure beside its target, and fails the run if it misses. */
export function judge(what: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok    ' : 'MISSED'} ${what}: ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

/** CPU of the whole process, so that work on other threads counts. */
export async function cpuMsOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
