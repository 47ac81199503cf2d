import { backoffMs } from '../platform/time.ts';
import { BEAT_MS, type PageMessage, type ServerMessage, SOCKET_PATH } from '../web/live/protocol.ts';

type Request = Extract<PageMessage, { id: string }>;
export type Answer = Extract<ServerMessage, { type: 'answer' }>;
type Unnumbered<Message> = Message extends Request ? Omit<Message, 'id'> : never;

export interface Connection {
  /** The answer is null if the request was dropped, or if its fate is unknown. The next sight shows the truth. */
  ask(request: Unnumbered<Request>): Promise<Answer | null>;
  tell(message: Exclude<PageMessage, Request>): void;
}

export interface Listener {
  hear(message: Exclude<ServerMessage, Answer>): void;
  lost(): void;
}

const TICKET = 'baize.ticket';
/** A request that has waited longer for a connection is dropped, because its member has stopped expecting it. */
const RESEND_WITHIN_MS = 10_000;
/** A phone that changes its network keeps a dead socket open, so silence for this long after a request ends it. */
const ANSWER_WITHIN_MS = 8000;
const LONGEST_RETRY_MS = 4000;

interface Ticket {
  pass: string;
  link?: string;
}

const randomBytes = (count: number): number[] => [...crypto.getRandomValues(new Uint8Array(count))];
const hex = (bytes: number[]): string => bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
const base64url = (bytes: number[]): string =>
  btoa(String.fromCharCode(...bytes)).replace(/[+/=]/g, (sign) => ({ '+': '-', '/': '_' })[sign] ?? '');

/** The link's secret leaves the address at once, so that it is in neither the history nor a screenshot. */
function takeTicket(): Ticket {
  const link = location.hash.slice(1);
  const kept = sessionStorage.getItem(TICKET);
  if (!link && kept) return JSON.parse(kept);
  const ticket = { pass: base64url(randomBytes(32)), ...(link && { link }) };
  sessionStorage.setItem(TICKET, JSON.stringify(ticket));
  history.replaceState(null, '', location.pathname);
  return ticket;
}

/** Connects, and keeps connecting until the server says that the pass has ended. */
export function connect(listener: Listener): Connection {
  const unanswered = new Map<string, { request: Request; askedAt: number; settle(answer: Answer | null): void }>();
  let ticket = takeTicket();
  let socket: WebSocket | undefined;
  let isWelcome = false;
  let failures = 0;
  let timer: number | undefined;
  let dueAt = 0;

  function open(): void {
    const address = new URL(SOCKET_PATH, location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const opened = new WebSocket(address);
    opened.onopen = () => opened.send(JSON.stringify({ type: 'enter', ...ticket } satisfies PageMessage));
    opened.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data));
    opened.onclose = retry;
    socket = opened;
    wait(2 * BEAT_MS, retry);
  }

  function wait(delayMs: number, then: () => void): void {
    clearTimeout(timer);
    dueAt = performance.now() + delayMs;
    timer = setTimeout(then, delayMs);
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
    isWelcome = false;
  }

  function retry(): void {
    hangUp();
    failures += 1;
    // The spread keeps the pages of a restarted server from all returning at once.
    wait(Math.min(LONGEST_RETRY_MS, backoffMs(failures)) * (0.5 + Math.random() / 2), open);
    listener.lost();
  }

  function receive(message: ServerMessage): void {
    wait(2.5 * BEAT_MS, retry);
    if (message.type === 'ended') hangUp();
    if (message.type === 'sight') failures = 0;
    if (message.type === 'welcome') {
      ticket = { pass: ticket.pass };
      sessionStorage.setItem(TICKET, JSON.stringify(ticket));
      isWelcome = true;
      for (const [id, { request, askedAt }] of unanswered) {
        if (Date.now() - askedAt < RESEND_WITHIN_MS) send(request);
        else settle(id, null);
      }
    }
    if (message.type === 'answer') settle(message.id, message);
    else listener.hear(message);
  }

  function settle(id: string, answer: Answer | null): void {
    unanswered.get(id)?.settle(answer);
    unanswered.delete(id);
  }

  function send(message: PageMessage): void {
    if (isWelcome) socket?.send(JSON.stringify(message));
  }

  open();
  return {
    async ask(unnumbered) {
      // What the member sees while there is no connection may be long out of date.
      if (!isWelcome) return null;
      const request = { ...unnumbered, id: hex(randomBytes(16)) };
      send(request);
      if (dueAt > performance.now() + ANSWER_WITHIN_MS) wait(ANSWER_WITHIN_MS, retry);
      return new Promise((resolve) => unanswered.set(request.id, { request, askedAt: Date.now(), settle: resolve }));
    },
    tell: send,
  };
}
