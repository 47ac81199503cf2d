import type { Config } from '../config.ts';
import { nameOfLocation, openDatabase } from '../db/database.ts';
import { hasEmbeddedDatabase } from '../db/embedded/embedded.ts';
import { knownMigrations, migrationsApplied } from '../db/migrations.ts';
import { checkToken } from '../discord/login.ts';
import { inviteUrl } from '../discord/permissions.ts';
import { createLog, safeError } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';

/** Checks what the bot needs, and changes nothing. */
export async function doctor(config: Config): Promise<void> {
  const checks = { Token: examineToken, Database: examineDatabase, Fonts: examineFonts };
  const failed: string[] = [];
  for (const [name, examine] of Object.entries(checks)) {
    try {
      console.log(`ok     ${name}: ${await examine(config)}`);
    } catch (error) {
      failed.push(name.toLowerCase());
      console.log(`FAILED ${name}: ${safeError(error).message}`);
    }
  }
  if (failed.length > 0) throw new OperatorError(`Baize is not ready. To put right: ${failed.join(', ')}.`);
  console.log('Baize is ready. Run it with: baize start');
}

async function examineToken({ token, apiUrl }: Config): Promise<string> {
  if (!token) throw new OperatorError('DISCORD_TOKEN is not set. docs/operators/discord.md says how to get one.');
  const { id, username, logins } = await checkToken({ token, apiUrl });
  return `it belongs to ${username}, who has ${logins.remaining} logins left today. The invite link:\n${inviteUrl(id)}`;
}

async function examineDatabase({ database: location, logLevel }: Config): Promise<string> {
  const name = nameOfLocation(location);
  if ('folder' in location && !hasEmbeddedDatabase(location.folder))
    return `one will be made in ${name} at the first start.`;
  const database = await openDatabase(location, createLog(logLevel), { asItIs: true });
  const pending = knownMigrations().length - (await migrationsApplied(database.db).finally(database.close));
  if (pending < 0) throw new OperatorError(`a newer Baize has used ${name}. Upgrade this one.`);
  return pending === 0 ? `${name} is up to date.` : `${name} answers. Migrations to run at the next start: ${pending}.`;
}

/** A font that did not load raises no error, so this draws some text and looks for it. */
async function examineFonts(): Promise<string> {
  const [{ drawCanvas }, { FONT }] = await Promise.all([import('../render/canvas.ts'), import('../render/theme.ts')]);
  for (const font of Object.values(FONT).map((ofSize) => ofSize(100))) {
    const canvas = drawCanvas(120, (pen) => Object.assign(pen, { font }).fillText('Baize 17', 0, 100));
    if (!canvas.data().some((byte) => byte > 0)) throw new OperatorError(`${font} draws nothing. Install Baize again.`);
  }
  return 'all of them draw.';
}
