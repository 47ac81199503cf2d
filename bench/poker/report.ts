export function report(figure: string, target: string, isMet: boolean): void {
  console.log(`${figure} (target: ${target})${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

export function cpuMsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
