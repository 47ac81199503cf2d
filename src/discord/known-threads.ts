import type { Guild } from 'discord.js';

// Discord leaves archived threads out of a server's channels, and discord.js forgets one some hours after it is
// archived. So the threads that settings name are remembered here, or they would be taken for deleted.

const threads = new WeakMap<Guild, ReadonlyMap<string, string>>();

/** The names of those threads, by id. */
export const knownThreadsIn = (guild: Guild): ReadonlyMap<string, string> => threads.get(guild) ?? new Map();

export function setKnownThreads(guild: Guild, names: ReadonlyMap<string, string>): void {
  if (names.size > 0) threads.set(guild, names);
  else threads.delete(guild);
}

/** Whether Discord's lists of the server's channels and roles lack this id. Until they have come, nothing is lacking. */
export const isUnlistedIn = (guild: Guild, id: string): boolean =>
  id !== '' && guild.available && !guild.channels.cache.has(id) && !guild.roles.cache.has(id);

/** Whether the server has no channel or role with this id. */
export const isMissingFrom = (guild: Guild | null, id: string): boolean =>
  guild !== null && isUnlistedIn(guild, id) && !threads.get(guild)?.has(id);
