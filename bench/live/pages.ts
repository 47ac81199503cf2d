import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { WebSocket } from 'ws';
import type { RouletteRulesTypes } from '../../src/games/roulette/rules.ts';
import { addGuild } from '../../src/sandbox/guilds.ts';
import { flatten } from '../../src/sandbox/validate/components.ts';
import { press, runCommand } from '../../src/sandbox/visitors.ts';
import { type Channel, channelsOf, type Member, type Message, type World } from '../../src/sandbox/world.ts';
import { type PageMessage, type ServerMessage, type Sight, SOCKET_PATH } from '../../src/web/live/protocol.ts';

export const PAGES_A_TABLE = 5;
/** Nothing connects to it. The sockets go to the port that the bot took, and name this as their origin. */
export const PUBLIC_URL = 'http://127.0.0.1';
const TABLES_OPENED_AT_ONCE = 4;
const PATIENCE_MS = 60_000;
const SPOTS = ['red', 'black', 'odd', 'even', '17', '5', '32'];

export interface Page {
  memberId: string;
  socket: WebSocket;
  sight?: Sight<RouletteRulesTypes>;
  /** The other members' chips that it has not shown yet. */
  awaited: Set<Chip>;
  asked: Map<string, Chip>;
}

export interface Chip {
  memberId: string;
  sentAt: number;
  roundId: string;
  /** What its member had on the felt without it. */
  stakedBefore: number;
  refused?: string;
  /** For each other page at the table. It is Infinity until that page shows the chip. */
  shownAfterMs: Map<Page, number>;
}

const stakeOf = ({ view }: Sight<RouletteRulesTypes>, memberId: string): number =>
  view.seats.find(({ player }) => player.id === memberId)?.staked ?? 0;

const send = (socket: WebSocket, message: PageMessage): void => socket.send(JSON.stringify(message));

async function waitFor<T>(what: string, find: () => T | undefined): Promise<T> {
  for (const until = performance.now() + PATIENCE_MS; performance.now() < until; await sleep(25)) {
    const found = find();
    if (found) return found;
  }
  throw new Error(`${what} did not come.`);
}

function hear(page: Page, message: ServerMessage): void {
  if (message.type === 'answer') {
    Object.assign(page.asked.get(message.id) ?? {}, { refused: message.refusal?.refused });
    page.asked.delete(message.id);
  }
  if (message.type !== 'sight') return;
  const sight = message.sight as Sight<RouletteRulesTypes>;
  page.sight = sight;
  for (const chip of page.awaited) {
    const isShown = sight.roundId === chip.roundId && stakeOf(sight, chip.memberId) > chip.stakedBefore;
    if (isShown) chip.shownAfterMs.set(page, performance.now() - chip.sentAt);
    if (isShown || chip.refused) page.awaited.delete(chip);
  }
}

async function openPage(world: World, address: string, table: Message, member: Member): Promise<Page> {
  const live = flatten(table.components).find(({ label }) => label === 'Live');
  const { followUpIds } = press(world, { member, channel: table.channel }, table, live?.custom_id ?? '');
  const linkIn = (id = ''): string | undefined =>
    flatten(world.messages.get(id)?.components ?? []).find(({ url }) => url)?.url;
  const link = new URL(await waitFor('A link', () => linkIn([...followUpIds][0]))).hash.slice(1);

  const socket = new WebSocket(`${address.replace('http', 'ws')}/live/${SOCKET_PATH}`, { origin: PUBLIC_URL });
  const page: Page = { memberId: member.id, socket, awaited: new Set(), asked: new Map() };
  socket.on('message', (data) => hear(page, JSON.parse(`${data}`)));
  await once(socket, 'open');
  send(socket, { type: 'enter', pass: randomBytes(32).toString('base64url'), link });
  await waitFor('A first sight', () => page.sight);
  return page;
}

/** Opens a roulette table in each of so many servers, and a page for each of its members. */
export function openTables(world: World, address: string, count: number): Promise<Page[][]> {
  return pLimit(TABLES_OPENED_AT_ONCE).map(Array.from({ length: count }), async (_, index) => {
    const guild = addGuild(world);
    const [channel] = channelsOf(world, guild) as [Channel];
    const members = guild.members.slice(0, PAGES_A_TABLE);
    // Members who were called alike at every table would let tables share pictures, as real ones cannot.
    for (const member of members) member.nick = `${index} ${member.nick}`;
    runCommand(world, { member: members[0] as Member, channel }, '/roulette');
    const isTable = (message: Message): boolean =>
      message.channel === channel && message.viewerId === null && message.components.length > 0;
    const table = await waitFor('A table', () => [...world.messages.values()].findLast(isTable));
    return Promise.all(members.map((member) => openPage(world, address, table, member)));
  });
}

/** The table's members take turns. Nothing is placed while the wheel spins. */
function placeChip(pages: Page[]): Chip[] {
  pages.push(pages.shift() as Page);
  const [{ sight, socket, memberId, asked }, ...others] = pages as [Page, ...Page[]];
  if (sight?.view.phase.name !== 'betting') return [];
  const chip: Chip = {
    memberId,
    sentAt: performance.now(),
    roundId: sight.roundId,
    stakedBefore: stakeOf(sight, memberId),
    shownAfterMs: new Map(others.map((page) => [page, Number.POSITIVE_INFINITY])),
  };
  const [id, spot] = [randomBytes(16).toString('hex'), SPOTS[Math.floor(Math.random() * SPOTS.length)]];
  asked.set(id, chip);
  for (const page of others) page.awaited.add(chip);
  send(socket, { type: 'act', id, tableId: sight.tableId, action: { type: 'bet', spots: [spot] } });
  return [chip];
}

/** Bets at each table at this interval, evenly spread. The returned function stops that, and gives every chip. */
export function keepBetting(tables: Page[][], everyMs: number): () => Promise<Chip[]> {
  const startedAt = performance.now();
  const chips: Chip[] = [];
  // The first chip starts a table's clock, so tables that began together would all spin together.
  const joinsAt = tables.map(() => startedAt + Math.random() * 10 * everyMs);
  let turns = 0;
  const timer = setInterval(() => {
    const now = performance.now();
    for (; turns < ((now - startedAt) / everyMs) * tables.length; turns += 1) {
      const index = turns % tables.length;
      if (now >= (joinsAt[index] ?? 0)) chips.push(...placeChip(tables[index] ?? []));
    }
  }, 5);
  return async () => {
    clearInterval(timer);
    await sleep(3000);
    return chips;
  };
}
