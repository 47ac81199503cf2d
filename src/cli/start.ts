import type { Config } from '../config.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { serve } from './serve.ts';

const HOW_TO_GET_A_TOKEN = [
  'DISCORD_TOKEN is not set. To play in Discord, create an application at',
  'https://discord.com/developers/applications, press Reset Token on its Bot page, and put the',
  'token in a file named .env as DISCORD_TOKEN=... (docs/operators/discord.md has each step).',
].join('\n');

export async function start(config: Config): Promise<void> {
  const { token, apiUrl } = config;
  if (!token) {
    if (config.isProduction) throw new OperatorError(HOW_TO_GET_A_TOKEN, 'usage');
    console.log(`${HOW_TO_GET_A_TOKEN}\n\nStarting the sandbox instead.`);
    return (await import('./sandbox.ts')).sandbox(config);
  }
  return serve(config, {
    location: config.database,
    shards: config.shards,
    connect: async () => ({ token, apiUrl }),
    announce: (bot) => console.log(`Baize is running as ${bot.username}. Invite it to a server:\n${bot.inviteUrl}`),
  });
}
