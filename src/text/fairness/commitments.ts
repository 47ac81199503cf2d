/** The table's footnote: the present round's commitment, then the next's. In full, since a part would bind less. */
export function commitmentLines(commitments: readonly { roundId: string; commitment: string }[]): string | null {
  const named = commitments.map(
    ({ roundId, commitment }, index) => `-# ${index === 0 ? 'Commitment' : 'Next'}, round ${roundId}: ${commitment}`,
  );
  return named.join('\n') || null;
}
