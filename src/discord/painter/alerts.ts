import type { StoredClock } from '../../db/schema/tables.ts';
import { type Cancel, SECOND_MS } from '../../platform/time.ts';
import { isSameRun } from '../../tables/clocks.ts';
import type { PublicTable } from '../../tables/table.ts';
import { withRetries } from '../failures.ts';
import { user } from '../markdown.ts';
import { withNonce } from '../posting.ts';
import { gameTitle } from '../screen.ts';
import { discard, type PainterNeeds } from './needs.ts';

export const ALERT_AFTER_MS = 8 * SECOND_MS;
/** A member who is challenged is not looking at the table, so they are told as soon as its message is up. */
const CHALLENGE_ALERT_AFTER_MS = SECOND_MS;

/** Edits notify nobody, so a member who lets their turn run is mentioned, until it is over. */
export interface Alerts {
  stop(): Promise<void>;
}

interface Turn {
  table: PublicTable;
  clock: StoredClock;
  cancel?: Cancel;
  mention?: Promise<string | undefined>;
  isOver: boolean;
}

export function createAlerts(needs: PainterNeeds): Alerts {
  const { api, casino, screens, catalogue, painting, time, log } = needs;
  const turns = new Map<string, Turn[]>();
  let isStopped = false;

  /** The turn began when its frame was sent, which may be later than was thought when the timer was set. */
  function wait(turn: Turn): void {
    const { table, clock } = turn;
    const afterMs = table.seating === 'challenge' ? CHALLENGE_ALERT_AFTER_MS : ALERT_AFTER_MS;
    const leftMs = casino.play.clocks.deadline(table.id, clock) - clock.durationMs + afterMs - time.now();
    if (leftMs > 0) turn.cancel = time.after(leftMs, () => wait(turn));
    else
      turn.mention = painting
        .track(mention(turn))
        .catch((error: unknown) => void log.debug({ error }, 'nobody was mentioned'));
  }

  async function mention(turn: Turn): Promise<string | undefined> {
    const { id, guildId, channelId, game, roundId, locale, seating } = turn.table;
    const { turnOf: memberId = '', key, startedSeq } = turn.clock;
    const isChallenge = seating === 'challenge';
    if (!(await casino.members[isChallenge ? 'mayBeInvited' : 'wantsAlerts']({ guildId, memberId }))) return undefined;
    // Their page shows the turn, and chimes.
    if (await casino.live.hasPageOpen({ guildId, memberId }, id)) return undefined;
    const t = catalogue.translatorFor(locale);
    const body = {
      content: t(isChallenge ? 'solo.challenged' : 'tables.yourTurn', {
        member: user(memberId),
        game: gameTitle(screens, game, t),
      }),
      allowed_mentions: { users: [memberId] },
    };
    const payload = withNonce({ body, files: [] }, [id, roundId, key, startedSeq].join());
    return withRetries(async () => (turn.isOver ? undefined : (await api.post(channelId, payload)).id));
  }

  async function end(turn: Turn): Promise<void> {
    turn.isOver = true;
    turn.cancel?.();
    const messageId = await turn.mention;
    if (messageId) await discard(needs, { channelId: turn.table.channelId, messageId });
  }

  casino.play.watchAll((table) => {
    if (isStopped) return;
    const before = turns.get(table.id) ?? [];
    const now = table.clocks
      .filter(({ turnOf }) => turnOf !== undefined)
      .map((clock): Turn => {
        const same = before.find((turn) => isSameRun(turn.clock, clock));
        return same ? Object.assign(same, { clock }) : { table, clock, isOver: false };
      });
    for (const turn of before) if (!now.includes(turn)) void end(turn);
    for (const turn of now) if (!before.includes(turn)) wait(turn);
    if (now.length > 0) turns.set(table.id, now);
    else turns.delete(table.id);
  });

  return {
    async stop() {
      isStopped = true;
      await Promise.all([...turns.values()].flat().map(end));
    },
  };
}
