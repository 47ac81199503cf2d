import type { ClockRun } from '../../db/schema/tables.ts';
import { type Chips, isRefusal } from '../../games/game.ts';
import { type Cancel, MINUTE_MS, SECOND_MS, within } from '../../platform/time.ts';
import { isSameRun } from '../../tables/clocks.ts';
import { tournamentSeatOf } from '../../tables/directory.ts';
import type { Table } from '../../tables/table.ts';
import type { Caller } from '../caller.ts';
import { isSeated, type PlayResult, type ViewerTable, viewerTable } from '../play.ts';
import { vet } from './access.ts';
import type { LiveNeeds, Page, Visit, VisitEnding } from './interface.ts';
import { PASS_LASTS_MS, type Pass } from './passes.ts';

const CHECK_EVERY_MS = 5 * MINUTE_MS;
const CHECK_AGAIN_MS = 30 * SECOND_MS;
/** A page is let in on what was last known if Discord takes longer than this. A later no still ends the pass. */
const FIRST_CHECK_WAIT_MS = 3 * SECOND_MS;
const SEEK_EVERY_MS = SECOND_MS;

/** A visit as the casino knows it. */
export interface OpenVisit extends Visit {
  readonly pass: Pass;
  tableId(): string;
  /** The wallet as it was last read. */
  wallet(): Chips | undefined;
  /** The clocks that wait for this page. */
  awaited(): ClockRun[];
  /** Reads the table and asks Discord about the member. The visit may have ended by the time it settles. */
  begin(): Promise<void>;
  see(table: Table): void;
  /** The wallet may have changed, or the pass may have ended. */
  doubt(): void;
  end(why: VisitEnding): void;
}

/** What a visit tells whoever keeps the list of visits. */
export interface Register {
  moved(from: string): void;
  awaitedChanged(): void;
  left(): void;
}

/** Follows one page's table, wallet and access, from its arrival until it leaves or its pass ends. */
export function createVisit(needs: LiveNeeds, pass: Pass, page: Page, register: Register): OpenVisit {
  const { db, time, log, runtime, passes, play, members, background } = needs;
  const { guildId, memberId, linkHash } = pass;
  const timers = new Map<'expiry' | 'check' | 'seek', Cancel>();
  let { tableId, member } = pass;
  let table: ViewerTable | undefined;
  let wallet: Chips | undefined;
  let walletRead: Promise<Chips> | undefined;
  let awaited: ClockRun[] = [];
  /** It began to show something and did not finish in time, so it is not waited for until it finishes something. */
  let isLate = false;
  let isAdmitted = false;
  let isOver = false;

  function plan(name: 'check' | 'seek', delayMs: number, job: () => Promise<void>): void {
    if (isOver) return;
    const failed = (error: unknown): void => {
      log.warn({ error, job: name }, 'a live page could not be kept up to date');
      plan(name, name === 'check' ? CHECK_AGAIN_MS : SEEK_EVERY_MS, job);
    };
    timers.get(name)?.();
    timers.set(
      name,
      time.after(delayMs, () => void background.track(job()).catch(failed)),
    );
  }

  function leave(): void {
    if (isOver) return;
    isOver = true;
    for (const cancel of timers.values()) cancel();
    setAwaited([]);
    register.left();
  }

  function end(why: VisitEnding): void {
    if (isOver) return;
    leave();
    page.ended(why, isAdmitted ? table : undefined);
  }

  function setAwaited(runs: ClockRun[]): void {
    if (runs.length === awaited.length) return;
    awaited = runs;
    register.awaitedChanged();
  }

  function see(seen: Table): void {
    if (isOver || seen.id !== tableId || (table?.id === tableId && seen.seq <= table.seq)) return;
    const mayHaveMoved = table?.id !== tableId || isSeated(table, memberId);
    table = viewerTable(memberId, seen);
    const running = awaited.filter((run) => seen.clocks.some((clock) => isSameRun(clock, run)));
    if (running.length < awaited.length) isLate = true;
    const hasSeat = isSeated(seen, memberId);
    setAwaited(hasSeat ? running : []);

    const isClosed = seen.status === 'closed';
    if (seen.tournamentId && !hasSeat && (mayHaveMoved || isClosed)) plan('seek', 0, seekSeat);
    else if (isClosed && isAdmitted) end('tableClosed');
    if (!isOver) page.changed();
  }

  async function readTable(): Promise<void> {
    const { table: found, isRepeat } = await runtime.look(guildId, tableId);
    if (found) see(found);
    else if (isRepeat) throw new Error('A newer version of Baize drives the table');
    else end('tableClosed');
  }

  /** A member who is being moved is at no table for a while, and a table whose thread is deleted is opened again. */
  async function seekSeat(): Promise<void> {
    if (!table?.tournamentId) return;
    if (table.id !== tableId) return readTable().then(check);
    const { status, closeReason, departure } = table;
    const own = await tournamentSeatOf(db, table.tournamentId, { guildId, memberId });
    if (isOver || own.tableId === tableId) return;
    if (own.tableId) return moveTo(own.tableId);
    const why = departure?.farewell?.why ?? closeReason;
    if (own.isRunning && (why === 'moved' || why === 'unreachable')) plan('seek', SEEK_EVERY_MS, seekSeat);
    else if (status === 'closed') end('tableClosed');
  }

  async function moveTo(nextId: string): Promise<void> {
    await passes.update(linkHash, { tableId: nextId });
    if (isOver) return;
    const from = tableId;
    tableId = nextId;
    register.moved(from);
    await readTable();
    await check();
  }

  async function check(): Promise<void> {
    if (!table || isOver) return;
    const verdict = await vet(needs, table, memberId);
    if (isOver) return;
    if (verdict === 'unknown') return plan('check', CHECK_AGAIN_MS, check);
    if (isRefusal(verdict)) return needs.revoke(linkHash);
    plan('check', CHECK_EVERY_MS, check);
    const names = ({ player, roleIds }: Pass['member']): string => [player.name, player.username, roleIds].join('\n');
    const isNew = names(verdict) !== names(member);
    member = verdict;
    if (isNew) await passes.update(linkHash, { member });
  }

  function currentTable(): ViewerTable {
    if (!table) throw new Error('The visit has not begun');
    return table;
  }

  /** A time-out ends the pass, so the caller is never in one. */
  function caller(): Caller {
    const { channelId, homeChannelId } = currentTable();
    return { guildId, channelId, homeChannelId, ...member, permission: null };
  }

  /** The same query finds whether the pass has ended. If it fails, `look` throws. */
  function readWallet(): Promise<Chips> {
    const read: Promise<Chips> = passes.walletOf(linkHash).then((found) => {
      if (found === undefined) end('passOver');
      if (walletRead === read) wallet = found;
      return found ?? 0;
    });
    background.track(read).catch(() => {});
    return read;
  }

  /** Discord's ids are digits, and the member's own id keeps theirs apart from every other member's. */
  const requestIdOf = (id: string): string => `live:${memberId}:${id}`;

  return {
    pass,
    locale: pass.locale,
    caller,
    tableId: () => tableId,
    wallet: () => wallet,
    awaited: () => awaited,
    see,
    end,
    leave,

    async begin() {
      const expire = (): void => end('passOver');
      timers.set('expiry', time.after(pass.issuedAt.getTime() + PASS_LASTS_MS - time.now(), expire));
      await readTable();
      // Until a check has ended, another is planned, in case this one fails after the page has been let in.
      plan('check', CHECK_AGAIN_MS, check);
      await within(FIRST_CHECK_WAIT_MS, background.track(check()));
      isAdmitted = true;
      if (table?.status === 'closed' && !table.tournamentId) end('tableClosed');
    },

    doubt() {
      if (isOver) return;
      walletRead = readWallet();
      page.changed();
    },

    async look() {
      for (;;) {
        walletRead ??= readWallet();
        const read: Promise<Chips> = walletRead;
        const chips = await read;
        // A commit during the read may have moved chips, and a sight must not show them in two places.
        if (walletRead === read) return { table: currentTable(), wallet: chips };
      }
    },

    async act({ id, tableId: shownId, action, moment }): Promise<PlayResult['refusal']> {
      const at = currentTable();
      if (isOver || shownId !== at.id) return { refused: 'stale' };
      const request = { action, moment, requestId: requestIdOf(id) };
      return (await play.act(caller(), { id: at.id, game: at.game }, request)).refusal;
    },

    waysToGetChips: () => members.waysToGetChips({ guildId, memberId }, member.roleIds),
    async collect(id, source) {
      if (isOver || !(await needs.claim(requestIdOf(id)))) return null;
      return source === 'daily'
        ? { source, result: await members.collectDaily(caller()) }
        : { source, result: await members.topUp(caller()) };
    },

    showing(clockKey) {
      const clock = table?.clocks.find(({ key, awaitsPages }) => key === clockKey && awaitsPages);
      if (!table || !clock || isOver || isLate || !isSeated(table, memberId)) return;
      if (awaited.some((run) => isSameRun(run, clock))) return;
      setAwaited([...awaited, { key: clock.key, startedSeq: clock.startedSeq }]);
    },
    shown(clockKey) {
      isLate = false;
      setAwaited(awaited.filter(({ key }) => key !== clockKey));
    },
  };
}
