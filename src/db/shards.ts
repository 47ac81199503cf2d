import { type Column, inArray, type SQL, sql } from 'drizzle-orm';

/** The servers that this process serves. Discord picks a server's shard from the time in its id. */
export interface Shards {
  count: number;
  ids: number[];
}

export const isServedBy = (shards: Shards, guildId: string): boolean =>
  shards.ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(shards.count)));

/** The same test as `isServedBy`, as a condition on a column of server ids. */
export const servedBy = (shards: Shards, guildId: Column): SQL =>
  inArray(sql`((${guildId}::bigint >> 22) % ${shards.count})`, shards.ids);
