import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Caller } from '../../src/casino/caller.ts';
import { systemTime, type Time } from '../../src/platform/time.ts';
import { builtRelease } from '../release.ts';

export interface Shown {
  id: string;
  game: string;
  view: unknown;
}

/** One version of Baize, entered where its Discord door hands a press on. */
export interface Side {
  /** Acts at the channel's table of that game, opening it if need be. */
  open(who: Caller, game: string, action: unknown): Promise<Shown>;
  press(who: Caller, at: Shown, action: unknown): Promise<Shown>;
  /** What the audit finds. */
  findings(): Promise<string[]>;
  close(): Promise<void>;
}

const STARTING_CHIPS = 20_000;
/** No clock runs out, so that every commit is a member's. */
const NO_CLOCKS: Time = { ...systemTime, after: () => () => {} };

let requests = 0;
const requestId = (): string => `${++requests}`;

/** Both sides run as they are built, because the loader of TypeScript slows code down. */
const builtIn = (root: string) => (file: string) => import(pathToFileURL(join(root, 'dist', `${file}.js`)).href);

function accepted({ table, refusal }: { table: Shown | null; refusal: { refused: string } | null }): Shown {
  if (refusal || !table) throw new Error(`An action was refused: ${refusal?.refused}`);
  return table;
}

const findingsOf = (checks: { findings: string[] }[]): string[] => checks.flatMap(({ findings }) => findings);

export async function presentSide(url: string, time = NO_CLOCKS): Promise<Side> {
  const load = builtIn(fileURLToPath(new URL('../..', import.meta.url)));
  const log = (await load('platform/log')).createLog('error');
  const { db, close } = await (await load('db/database')).openDatabase({ url }, log);
  const [{ GAMES }, { createCasino }] = [await load('registry'), await load('casino/casino')];
  const { play, stop } = createCasino({ db, time, log, games: GAMES, shards: { count: 1, ids: [0] } });
  return {
    open: async (who, game, action) =>
      accepted(await play.openAndAct(who, { game, stakes: '' }, { action, requestId: requestId() })),
    press: async (who, { id, game }, action) =>
      accepted(await play.act(who, { id, game }, { action, requestId: requestId() })),
    findings: async () => findingsOf(await (await load('tables/audit')).audit(db, GAMES)),
    close: () => stop().then(close),
  };
}

/** The release had no casino. Its door looked the wallet up, and then called the runtime. */
export async function releasedSide(url: string, time = NO_CLOCKS): Promise<Side> {
  const load = builtIn(await builtRelease());
  const log = (await load('platform/log')).createLog('error');
  const { db, close } = await (await load('db/database')).openDatabase({ url }, log);
  const [{ CATALOGUE }, { greet, openWallet }] = [await load('tables/catalogue'), await load('economy/wallets')];
  const runtime = (await load('tables/runtime')).createRuntime({ db, time, log, catalogue: CATALOGUE });

  async function requestFrom({ guildId, player }: Caller, action: unknown): Promise<object> {
    if (!(await greet(db, guildId, player)))
      await openWallet(db, { guildId, memberId: player.id }, STARTING_CHIPS, Date.now());
    return { guildId, player, action, interactionId: requestId() };
  }
  return {
    open: async (who, game, action) =>
      accepted(await runtime.openAndAct(who, { game, stakes: '' }, await requestFrom(who, action))),
    press: async (who, { id }, action) => accepted(await runtime.act(id, await requestFrom(who, action))),
    findings: async () => findingsOf(await (await load('tables/audit')).audit(db, CATALOGUE)),
    close: () => runtime.stop().then(close),
  };
}

/** A member of the one server, in a channel with that number. */
export function memberAt(channel: number, member: number): Caller {
  const [channelId, id] = [`${channel}`, `${1000 + member}`];
  const player = { id, name: `Member ${id}`, username: id };
  return { guildId: '1', channelId, homeChannelId: channelId, player, roleIds: [], permission: null };
}
