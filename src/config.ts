import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { Policy } from './commands/command.ts';
import type { DatabaseLocation } from './db/database.ts';
import type { Shards } from './db/shards.ts';
import { LOG_LEVELS, type LogLevel } from './platform/log.ts';
import { OperatorError } from './platform/operator-error.ts';

export interface Config {
  token: string | undefined;
  apiUrl: string;
  database: DatabaseLocation;
  /** The sandbox never shares a database with a real server. */
  sandboxDatabase: { folder: string };
  sandboxPort: number;
  shards: Shards;
  feed: { url: string; topicPrefix: string } | undefined;
  monitor: { host: string; port: number } | undefined;
  http: { host: string; port: number } | undefined;
  /** Where members' browsers reach `http`, with no slash at its end. Without it there is no live page. */
  publicUrl: string | undefined;
  policy: Policy;
  logLevel: LogLevel;
  isProduction: boolean;
}

/** The one place that names Discord's address. Only `baize start`, with a token, ever uses it. */
const DISCORD_API = 'https://discord.com/api';
/** Their values may hold passwords, and are never repeated in a message. */
const SECRET = new Set(['DISCORD_TOKEN', 'DATABASE_URL', 'DISCORD_API_URL', 'MQTT_URL', 'PUBLIC_URL']);
const ENCODING_ADVICE = ', with the password percent-encoded: %23 for #, %2F for /, %3F for ?, %40 for @ and %25 for %';
/** Two such links leave `/help` well within a message's 4,000 characters. */
const LONGEST_LINK = 300;
const SWITCH = new Map([
  ['true', true],
  ['false', false],
]);

/** Reads the environment, or throws with everything that is wrong in it. An empty variable counts as unset. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const problems: string[] = [];
  function read<T>(name: string, takes: string, parse: (text: string) => T | undefined): T | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const value = parse(text);
    if (value === undefined) problems.push(`${name} must be ${takes}${SECRET.has(name) ? '' : `, not "${text}"`}.`);
    return value;
  }

  /** A password with a reserved sign in it is the usual reason why an address does not parse. */
  function readAddress(name: string, scheme: RegExp, example: string): string | undefined {
    const hasScheme = scheme.test(env[name]?.trim() ?? '');
    const takes = `an address such as ${example}${hasScheme ? ENCODING_ADVICE : ''}`;
    return read(name, takes, (text) => (hasScheme && isWholeAddress(text) ? text : undefined));
  }

  const readPort = (name: string): number | undefined =>
    read(name, 'a port from 1 to 65535, or 0 for any free one', (text) => whole(text, 0, 65_535));

  function readListener(portName: string, hostName: string): { host: string; port: number } | undefined {
    const port = readPort(portName);
    const host = read(hostName, 'an IP address such as 0.0.0.0', (text) => (isIP(text) ? text : undefined));
    return port === undefined ? undefined : { host: host ?? '127.0.0.1', port };
  }

  const token = read('DISCORD_TOKEN', "the bot's token, with no spaces or quotes", parseToken);
  const apiUrl = read('DISCORD_API_URL', 'an address such as http://127.0.0.1:8080/api', parseApiUrl);
  const url = readAddress('DATABASE_URL', /^postgres(ql)?:\/\//, 'postgres://user:password@localhost/baize');
  const max = url && new URL(url).searchParams.get('max');
  if (typeof max === 'string' && !whole(max, 1, 1000))
    problems.push('DATABASE_URL must be given ?max= as a whole number of connections, from 1 to 1000.');
  const port = readPort('SANDBOX_PORT');
  const monitor = readListener('METRICS_PORT', 'METRICS_HOST');
  const http = readListener('HTTP_PORT', 'HTTP_HOST');
  if (http?.port && http.port === monitor?.port)
    problems.push('HTTP_PORT must differ from METRICS_PORT, because the metrics have no password.');
  const publicUrl = read(
    'PUBLIC_URL',
    `the address at which browsers reach HTTP_PORT, such as https://example.com/baize, of at most ${LONGEST_LINK} characters and with no password, ? or #`,
    parsePublicUrl,
  );
  if (publicUrl && !env.HTTP_PORT?.trim())
    problems.push('PUBLIC_URL needs HTTP_PORT, the port on which Baize serves the live page.');
  const logLevel = read('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (text) =>
    LOG_LEVELS.find((level) => level === text.toLowerCase()),
  );
  const count = read('SHARD_COUNT', 'a whole number from 1 to 10000', (text) => whole(text, 1, 10_000)) ?? 1;
  const ids = read('SHARD_IDS', `different numbers below SHARD_COUNT (${count}), with commas between`, (text) =>
    parseShardIds(text, count),
  );
  const mqttUrl = readAddress('MQTT_URL', /^(mqtts?|wss?):\/\/[^/]/, 'mqtt://user:password@localhost:1883');
  const topicPrefix = read(
    'MQTT_TOPIC_PREFIX',
    'a topic with no + or #, and no braces but {guild} and {table}',
    (text) => (/^\$|[+#{}\p{Cc}]/u.test(text.replace(/\{(guild|table)\}/g, '0')) ? undefined : text),
  );
  const page = `a page's address such as https://example.com/baize, of at most ${LONGEST_LINK} characters`;
  const policy = {
    privacyUrl: read('PRIVACY_URL', page, parseLink),
    supportUrl: read('SUPPORT_URL', page, parseLink),
    isAgeRestricted: read('AGE_RESTRICTED', 'true or false', (text) => SWITCH.get(text.toLowerCase())),
  };
  if (problems.length > 0) throw new OperatorError(problems.join('\n'), 'usage');

  const folder = resolve(env.DATA_DIR?.trim() || 'data');
  return {
    token,
    apiUrl: apiUrl ?? DISCORD_API,
    database: url ? { url } : { folder },
    sandboxDatabase: { folder: resolve(folder, 'sandbox') },
    sandboxPort: port ?? 4747,
    shards: { count, ids: ids ?? [...Array(count).keys()] },
    feed: mqttUrl ? { url: mqttUrl, topicPrefix: topicPrefix ?? '' } : undefined,
    monitor,
    http,
    publicUrl,
    policy,
    logLevel: logLevel ?? 'info',
    isProduction: env.NODE_ENV === 'production',
  };
}

function whole(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
}

/** Parsing encodes the signs that would end a link in markdown. */
function parseLink(text: string): string | undefined {
  const href = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : undefined;
  return href && href.length <= LONGEST_LINK ? href : undefined;
}

function parsePublicUrl(text: string): string | undefined {
  const href = /[?#]/.test(text) ? undefined : parseLink(text);
  if (!href) return undefined;
  const { username, password } = new URL(href);
  return username || password ? undefined : href.replace(/\/+$/, '');
}

function parseToken(text: string): string | undefined {
  return /^(?:Bot )?([\w.-]+)$/.exec(text)?.[1];
}

/** The client adds the version itself. */
function parseApiUrl(text: string): string | undefined {
  const isAddress = /^https?:\/\/[^?#]+$/i.test(text) && URL.canParse(text);
  return isAddress ? text.replace(/(\/v\d+)?\/*$/, '') : undefined;
}

/**
 * False also where a / ? or # in the password has ended the host early, leaving the @ behind it. An unquoted # in .env
 * starts a comment, which can leave the address ending in the colon.
 */
function isWholeAddress(text: string): boolean {
  if (!URL.canParse(text) || text.endsWith(':')) return false;
  const { pathname, searchParams, hash } = new URL(text);
  return ![pathname, hash, ...searchParams.keys()].some((part) => part.includes('@'));
}

function parseShardIds(text: string, count: number): number[] | undefined {
  const parts = text.split(',');
  const ids = parts.flatMap((part) => whole(part.trim(), 0, count - 1) ?? []);
  return new Set(ids).size === parts.length ? ids : undefined;
}
