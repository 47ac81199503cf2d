/** Who takes a member's place in the records when they erase their data. */
export interface StandIn {
  memberId: string;
  standInId: string;
  name: string;
}

const NAME_FIELDS = ['name', 'username'];

/**
 * A copy of any game's stored JSON with the stand-in for the member. It relies on one habit of all the games: a
 * player's name is kept only beside their `id` or `playerId`.
 */
export function withStandIn(stored: unknown, standIn: StandIn): unknown {
  const { memberId, standInId, name } = standIn;
  if (stored === memberId) return standInId;
  if (Array.isArray(stored)) return stored.map((item) => withStandIn(item, standIn));
  if (typeof stored !== 'object' || stored === null) return stored;

  const fields = stored as Record<string, unknown>;
  const isTheirs = fields.id === memberId || fields.playerId === memberId;
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key === memberId ? standInId : key,
      isTheirs && NAME_FIELDS.includes(key) ? name : withStandIn(value, standIn),
    ]),
  );
}
