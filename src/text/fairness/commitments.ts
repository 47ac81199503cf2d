export function commitmentLines(commitments: readonly { roundId: string; commitment: string }[]): string | null {
  return commitments.map(({ roundId, commitment }) => `-# Seal of round ${roundId}: ${commitment}`).join('\n') || null;
}
