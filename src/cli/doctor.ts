import { access, constants, stat } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { dirname } from 'node:path';
import type { Config } from '../config.ts';
import { checkDatabase, nameOfLocation, openDatabase } from '../db/database.ts';
import { hasEmbeddedDatabase } from '../db/embedded/embedded.ts';
import type { Pooler } from '../db/server.ts';
import { checkToken } from '../discord/login.ts';
import { inviteUrl } from '../discord/permissions.ts';
import { createLog, safeError } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { SECOND_MS } from '../platform/time.ts';
import { checkFonts } from './fonts.ts';

type Address = { host: string; port: number };
/** A page by which a running Baize can be recognised. */
type Sign = { path: string; says: string };

/** Makes the checks that `start` makes, through the same functions, but changes nothing and goes on after a failure. */
export async function doctor(config: Config): Promise<void> {
  const checks = {
    Token: examineToken,
    Database: examineDatabase,
    Fonts: () => checkFonts().then(() => 'all of them draw.'),
    ...(config.monitor && { Metrics: examineMetrics.bind(null, config.monitor) }),
    ...(config.http && { HTTP: examineHttp.bind(null, config.http) }),
    ...(config.publicUrl && { 'Live page': examineLivePage.bind(null, config.publicUrl) }),
  };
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
  console.log('Baize is ready. Run it with: npx baize start');
}

async function examineToken({ token, apiUrl }: Config): Promise<string> {
  if (!token) throw new OperatorError('DISCORD_TOKEN is not set. docs/operators/discord.md says how to get one.');
  const { id, username, logins } = await checkToken({ token, apiUrl });
  return `it belongs to ${username}, who has ${logins.remaining} logins left today. The invite link:\n${inviteUrl(id)}`;
}

async function examineDatabase({ database: location }: Config): Promise<string> {
  const name = nameOfLocation(location);
  if ('folder' in location && !hasEmbeddedDatabase(location.folder)) {
    if (await canWriteIn(location.folder)) return `one will be made in ${name} at the first start.`;
    throw new OperatorError(`none can be made in ${name}. DATA_DIR must be a folder that Baize can write to.`);
  }
  const { db, pooler, close } = await openDatabase(location, createLog('silent'), { asItIs: true });
  const pending = await checkDatabase(location, db).finally(close);
  const state = pending === 0 ? 'is up to date.' : `answers. Migrations to run at the next start: ${pending}.`;
  return `${name} ${state}${pooler ? ` ${aboutPooler(pooler)}` : ''}`;
}

/** Whether the folder, or else the nearest one above it that exists, takes new files. */
async function canWriteIn(folder: string): Promise<boolean> {
  try {
    await access(folder, constants.W_OK);
    return (await stat(folder)).isDirectory();
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return isMissing && dirname(folder) !== folder && canWriteIn(dirname(folder));
  }
}

function aboutPooler({ mode, onlyFree }: Pooler): string {
  const behind = `It is behind a pooler in ${mode} mode`;
  if (mode === 'transaction') return `${behind}, which is slower than session mode.`;
  return onlyFree ? `${behind}. Sessions free, and so the most that Baize would use: ${onlyFree}.` : `${behind}.`;
}

async function examineMetrics(address: Address): Promise<string> {
  const [{ Registry }, { startMonitor }] = await Promise.all([
    import('prom-client'),
    import('../monitoring/server.ts'),
  ]);
  const listening = startMonitor(address, new Registry(), async () => ({ database: false, gateway: false }));
  return examinePort(address, listening, { path: '/metrics', says: 'baize_gateway_connected' });
}

async function examineHttp(address: Address): Promise<string> {
  const { startWebServer } = await import('../web/server.ts');
  return examinePort(address, startWebServer(address), { path: '/api/openapi.json', says: 'Baize' });
}

/** It sends nothing to the address, because the proxy may not be reachable from here by that name. */
async function examineLivePage(publicUrl: string): Promise<string> {
  const { isPageBuilt } = await import('../web/live/files.ts');
  if (!(await isPageBuilt())) throw new OperatorError('it has not been built. Run npm run build.');
  const { protocol, hostname } = new URL(publicUrl);
  const isExposed = protocol === 'http:' && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const warning = isExposed ? " It has no HTTPS, so anybody on a member's network can play as them." : '';
  return `links lead to ${publicUrl}/live/, which must reach HTTP_PORT, WebSockets too.${warning}`;
}

async function examinePort(address: Address, listening: Promise<{ close(): void }>, sign: Sign): Promise<string> {
  try {
    (await listening).close();
    return `port ${address.port} is free.`;
  } catch (error) {
    if (await isBaizeAt(address, sign)) return `port ${address.port} is in use by a Baize that is running.`;
    throw error;
  }
}

async function isBaizeAt({ host, port }: Address, { path, says }: Sign): Promise<boolean> {
  const origin = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return fetch(`${origin}${path}`, { signal: AbortSignal.timeout(2 * SECOND_MS) })
    .then(async (response) => (await response.text()).includes(says))
    .catch(() => false);
}
