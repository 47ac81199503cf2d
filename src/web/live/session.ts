import { ownerOf } from '../../casino/caller.ts';
import type { Page, Visit } from '../../casino/live/interface.ts';
import type { ViewerTable } from '../../casino/play.ts';
import { isForFunds, isRefusal } from '../../games/game.ts';
import { lines } from '../../platform/text.ts';
import type { LiveDoorNeeds, Words } from './needs.ts';
import type { Ending, PageMessage, ServerMessage, Sight } from './protocol.ts';
import { draftSight } from './sight.ts';

/** WebSocket's codes for why a socket is closed. */
export const CLOSE = { ended: 1000, brokeRules: 1008, failed: 1011, restarting: 1012, tryLater: 1013 } as const;

/** A session's socket. */
export interface Line {
  /** `onSent` is called once the message has left this process. */
  send(message: ServerMessage, onSent?: () => void): void;
  close(code: number): void;
}

/** One page's conversation with the casino. It knows nothing of sockets or their limits. */
export interface Session {
  /** It never rejects. */
  receive(message: PageMessage): Promise<void>;
  closed(): void;
}

type Request = Extract<PageMessage, { id: string }>;
type Answer = Pick<Extract<ServerMessage, { type: 'answer' }>, 'refusal' | 'words'>;

export function createSession({ casino, wordsFor, admit, time, log }: LiveDoorNeeds, line: Line): Session {
  let entering: Promise<Visit | null> | undefined;
  let visit: Visit | undefined;
  let locale: string | null = null;
  let words: Words | undefined;
  let freeChips: Sight['freeChips'] = [];
  let sent: { fingerprint: string; view: unknown; seq: number } | undefined;
  let showing = Promise.resolve();
  let isStale = false;
  let isPlanned = false;
  let unsentSights = 0;
  let isClosed = false;

  function fail(error: unknown): void {
    if (!isClosed) log.warn({ error }, 'a live page was dropped, and will connect again');
    line.close(CLOSE.failed);
  }

  /** Sends the newest sight if it differs from the last. Calls take turns, so that sights keep their order. */
  function show(): Promise<void> {
    showing = showing.then(async () => {
      if (!visit || !isStale || isClosed) return;
      isStale = false;
      const { table, wallet } = await visit.look();
      const view = table.view ?? sent?.view;
      words = wordsFor(locale, table);
      if (view === undefined) return;
      const draft = await draftSight({ memberId: visit.caller().player.id, table, wallet, freeChips, view }, words);
      if (draft.fingerprint === sent?.fingerprint || isClosed) return;
      sent = { fingerprint: draft.fingerprint, view, seq: (sent?.seq ?? 0) + 1 };
      unsentSights += 1;
      line.send({ type: 'sight', sight: draft.at(time.now(), sent.seq) }, () => {
        unsentSights -= 1;
        if (isStale) changed();
      });
    });
    showing = showing.catch(fail);
    return showing;
  }

  /** A page that has not taken its last sight gets no other, and then gets only the newest. */
  function changed(): void {
    isStale = true;
    if (isPlanned || unsentSights > 0) return;
    isPlanned = true;
    void showing.then(() => {
      isPlanned = false;
      return unsentSights > 0 ? undefined : show();
    });
  }

  async function end(why: Ending, table?: ViewerTable): Promise<void> {
    isClosed = true;
    const last = why === 'tableClosed' && table ? wordsFor(locale, table) : undefined;
    const said = last && lines(await last.departure(), await last.notice());
    line.send({ type: 'ended', why, words: said || undefined });
    line.close(CLOSE.ended);
  }

  const page: Page = {
    // Entering costs a request to Discord, so it counts as a press.
    mayEnter(pass) {
      locale = pass.locale;
      const leave = admit(pass);
      if (typeof leave === 'function') leave();
      else line.close(CLOSE.tryLater);
      return typeof leave === 'function' && !isClosed;
    },
    changed,
    ended: (why, table) => void end(why, table).catch(fail),
  };

  async function enter(keys: Extract<PageMessage, { type: 'enter' }>): Promise<Visit | null> {
    const entered = await casino.live.enter(keys, page);
    if (!entered) return null;
    try {
      words = wordsFor(locale, (await entered.look()).table);
    } finally {
      if (isClosed || !words) entered.leave();
    }
    if (isClosed) return null;
    visit = entered;
    line.send({ type: 'welcome', you: visit.caller().player, language: words.language });
    isStale = true;
    await show();
    return visit;
  }

  async function carryOut(by: Visit, request: Request, say: Words): Promise<Answer> {
    if (request.type === 'collect') {
      const collected = await by.collect(request.id, request.source);
      offer([]);
      if (!collected) return { refusal: null, words: null };
      const refusal = isRefusal(collected.result) ? { refused: collected.result.refused } : null;
      return { refusal, words: await say.collected(collected) };
    }
    const refusal = await by.act(request);
    if (!refusal) return { refusal, words: null };
    const ways = isForFunds(refusal) ? await by.waysToGetChips() : undefined;
    if (ways) offer(say.offers(ways));
    return { refusal, words: await say.refusal(refusal, ways) };
  }

  function offer(chips: Sight['freeChips']): void {
    freeChips = chips;
    isStale = true;
  }

  async function answerTo(by: Visit, request: Request, say: Words): Promise<Answer> {
    const leave = admit(ownerOf(by.caller()));
    if (typeof leave !== 'function') return { refusal: { refused: leave }, words: say.turnedAway(leave) };
    try {
      return await carryOut(by, request, say);
    } catch (error) {
      log.warn({ error }, "a live page's action failed");
      return { refusal: { refused: 'failed' }, words: say.failure() };
    } finally {
      leave();
    }
  }

  async function receive(message: PageMessage): Promise<void> {
    if ((message.type === 'enter') === (entering !== undefined)) return line.close(CLOSE.brokeRules);
    if (message.type === 'enter') {
      entering = enter(message);
      return void (await entering);
    }
    // A page that connects again may send its unanswered actions without waiting for the welcome.
    const by = await entering;
    if (!by || !words || isClosed) return;
    if (!('id' in message)) return by[message.type](message.clockKey);
    const answer = await answerTo(by, message, words);
    await show();
    if (!isClosed) line.send({ type: 'answer', id: message.id, ...answer });
  }

  return {
    receive: (message) => receive(message).catch(fail),
    closed() {
      isClosed = true;
      visit?.leave();
    },
  };
}
