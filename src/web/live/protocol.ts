// What the live page and the server say to each other. Each WebSocket frame is one of these messages as JSON text.
// The page bundles this file, so it imports only types.
import type { Chips, Player, PlayerId, Refusal, RulesTypes } from '../../games/game.ts';

/** The page is served at `PUBLIC_URL` followed by `/live/`, and these are relative to that. */
export const SOCKET_PATH = 'socket';
export const languagePath = (languageId: string): string => `languages/${languageId}.json`;

/** The server sends `beat` this often, so that a page can tell a quiet table from a dead connection. */
export const BEAT_MS = 15_000;

export type PageMessage =
  /**
   * The first message on every socket. The page makes the pass itself, as 32 random bytes in base64url, and sends the
   * link's secret with it until it has been welcomed. So an answer that is lost does not waste the link.
   */
  | { type: 'enter'; pass: string; link?: string }
  /**
   * `id` is 16 random bytes in hex. After a lost connection the page sends an unanswered action again with the same id,
   * and it acts at most once. It acts only at the table that the page was showing.
   */
  | { type: 'act'; id: string; tableId: string; action: unknown; moment?: number }
  /** Collects the free chips that `Sight.freeChips` offered. */
  | { type: 'collect'; id: string; source: FreeChipsSource }
  /** The page has begun, or has finished, to show what this clock paces. The table waits in between. */
  | { type: 'showing' | 'shown'; clockKey: string };

export type FreeChipsSource = 'topUp' | 'daily';

export type ServerMessage =
  /** It answers `enter`, and a `sight` follows. `language` is for `languagePath`. */
  | { type: 'welcome'; you: Player; language: string }
  | { type: 'sight'; sight: Sight }
  /**
   * It follows the `sight` that shows what the action did. `words` are in the member's language. They may hold `**bold**`,
   * code spans, line breaks and Discord's timestamps, but no other markup.
   */
  | { type: 'answer'; id: string; refusal: Refusal | null; words: string | null }
  /**
   * The pass is no good, and the page must not connect again. After any other close, it does. `words` come with
   * `tableClosed`, and say why it closed and how the member finished.
   */
  | { type: 'ended'; why: Ending; words?: string }
  | { type: 'beat' };

export type Ending =
  /** The link is unknown, used or expired. They are not told apart, so that a guess learns nothing. */
  | 'badLink'
  /** The pass has expired, or the member has pressed Live again. */
  | 'passOver'
  /** The member has left the server, is timed out, lacks `access.role`, or cannot see the channel. */
  | 'noAccess'
  /** The pass was opened in more pages than it may be, and this was the oldest. */
  | 'openedElsewhere'
  | 'tableClosed';

export interface RunningClock {
  key: string;
  durationMs: number;
  /** Counted from when the message was sent, because the page's own date may be wrong. */
  leftMs: number;
  turnOf?: PlayerId;
  /** The table waits for a seated member's page between `showing` and `shown`. */
  awaitsPages?: boolean;
}

/** All that one member's page knows. After a tournament's move, the next one has another `tableId`. */
export interface Sight<T extends RulesTypes = RulesTypes> {
  tableId: string;
  game: string;
  /** The casino's name. It is plain text. */
  name: string;
  /** It counts this socket's sights from 1. The table's own count would tell of others' private presses, such as Check/fold. */
  seq: number;
  roundId: string;
  isTournament: boolean;
  /** Why no round may start, or that the table is closing, in the same form as an answer's `words`. */
  notice: string | null;
  clocks: RunningClock[];
  view: T['tableView'];
  /** It is null for a member who watches. */
  seatView: T['seatView'] | null;
  /** Why the member has no seat, if they lost one lately without asking, in the same form as an answer's `words`. */
  departure: string | null;
  wallet: Chips;
  /** The server's own name for its play money as plain text, or null if it has none that a page can show. */
  currency: string | null;
  /** What the member could collect now. It is filled only after a refusal for want of chips, until they collect. */
  freeChips: { source: FreeChipsSource; label: string }[];
  /** The server's `sound.volume`, from 0 to 1. */
  volume: number;
}
