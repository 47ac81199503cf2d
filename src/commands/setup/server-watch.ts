import { type APIThreadChannel, ChannelType, type Client, GatewayDispatchEvents, type Guild } from 'discord.js';
import { button, say } from '../../discord/components.ts';
import { withRetries } from '../../discord/failures.ts';
import { lackingIn } from '../../discord/permissions.ts';
import { postOnce } from '../../discord/posting.ts';
import type { Chore } from '../../platform/chores.ts';
import { DAY_MS, SECOND_MS } from '../../platform/time.ts';
import type { Override } from '../../settings/values.ts';
import type { Services } from '../command.ts';
import { faultsIn } from '../staff/settings/faults.ts';
import { BEGINNING, setupId } from './steps.ts';

/** The bot may be invited before it is started. A claim is kept for longer than this, so nobody is greeted twice. */
export const GREET_WITHIN_MS = DAY_MS / 2;
const MOST_IN_ONE_RUN = 500;

/**
 * Looks at a server when Discord sends it, which it does at every start, and when one of its roles or channels is
 * deleted or a thread is archived. It greets a server that is new, and reports the settings that name what is gone.
 */
export function serverWatch(
  client: Client,
  needs: Pick<Services, 'api' | 'casino' | 'catalogue' | 'time' | 'log'>,
): Chore {
  const { api, casino, catalogue, time, log } = needs;
  const due = new Set<string>();
  const { GuildCreate, GuildRoleDelete, ChannelDelete, ThreadDelete, ThreadUpdate } = GatewayDispatchEvents;
  client.ws.on(GuildCreate, ({ id }: { id: string }) => due.add(id));
  for (const event of [GuildRoleDelete, ChannelDelete, ThreadDelete])
    client.ws.on(event, ({ guild_id }: { guild_id?: string }) => guild_id && due.add(guild_id));
  // A thread that a setting names must be noted before discord.js forgets it.
  client.ws.on(ThreadUpdate, ({ guild_id, thread_metadata }: APIThreadChannel) => {
    if (guild_id && thread_metadata?.archived) due.add(guild_id);
  });

  async function greet(guild: Guild): Promise<void> {
    const textChannels = [...guild.channels.cache.values()].filter((one) => one.type === ChannelType.GuildText);
    const place = [guild.systemChannel, ...textChannels.toSorted((a, b) => a.rawPosition - b.rawPosition)].find(
      (one) => one && lackingIn(one, 'text').length === 0,
    );
    const key = `greeting:${guild.id}:${guild.joinedTimestamp}`;
    if (!place || !(await casino.claim(key))) return;
    // Only a server with no settings is greeted, so it has chosen no language.
    const t = catalogue.translatorFor(guild.preferredLocale);
    const frame = say(t('setup.greeting'), button(setupId('start', BEGINNING), t('setup.start'), { style: 'primary' }));
    await withRetries(() => postOnce(api, { guildId: guild.id, channelId: place.id, key }, frame));
  }

  async function lookAt(guild: Guild, overrides: Override[]): Promise<void> {
    if (overrides.length === 0 && time.now() - guild.joinedTimestamp < GREET_WITHIN_MS) await greet(guild);
    const faults = await faultsIn(guild, overrides, needs);
    // Every staff command says so when the log itself is gone, and nothing else could be posted there.
    if (faults.some(({ key }) => key === 'log.channel')) return;
    for (const fault of faults) await casino.servers.reportFault(guild.id, fault);
  }

  async function run(): Promise<void> {
    const guildIds = [...due].slice(0, MOST_IN_ONE_RUN);
    if (guildIds.length === 0) return;
    const overrides = await casino.servers.overridesIn(guildIds);
    for (const guildId of guildIds) {
      due.delete(guildId);
      const guild = client.guilds.cache.get(guildId);
      if (!guild?.available) continue;
      await lookAt(
        guild,
        overrides.filter((set) => set.guildId === guildId),
      ).catch((error: unknown) => log.warn({ error, guildId }, 'a server could not be greeted or checked'));
    }
  }

  return { name: 'servers', everyMs: 2 * SECOND_MS, run };
}
