import { byId } from './dom.ts';
import type { PageAction, PageAnswer, PageView } from './protocol.ts';

const PROBLEM_SHOWN_MS = 6000;
const OFFLINE = 'The sandbox is not running. Start it again, and this page will reconnect.';

const problem = byId('problem', 'p');
let hiding: number | undefined;
let stream: EventSource | undefined;
let latest: PageView | undefined;
let onView: (view: PageView) => void = () => {};

/** The member and the channel are kept in the URL, so that each tab can be a different member. */
const whereabouts = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const currentView = (): PageView | undefined => latest;

export function watch(listener: (view: PageView) => void): void {
  onView = listener;
  addEventListener('hashchange', connect);
  // A browser allows only six open connections to a host, so a tab in the background gives up its own.
  document.addEventListener('visibilitychange', () => (document.hidden ? stream?.close() : connect()));
  connect();
}

export function go(key: 'member' | 'channel', id: string): void {
  const next = whereabouts();
  next.set(key, id);
  location.hash = `${next}`;
}

export async function send(action: PageAction): Promise<PageAnswer> {
  const answer = await post(`/act?${whereabouts()}`, 'application/json', JSON.stringify(action));
  if (action.type !== 'suggest') showProblem(answer.problem ?? '');
  return answer;
}

export async function upload(file: File): Promise<PageAnswer> {
  const address = `/upload?${whereabouts()}&name=${encodeURIComponent(file.name)}`;
  const answer = await post(address, 'application/octet-stream', file);
  showProblem(answer.problem ?? '');
  return answer;
}

function post(address: string, type: string, body: BodyInit): Promise<PageAnswer> {
  return fetch(address, { method: 'POST', headers: { 'content-type': type }, body }).then(
    (response) => response.json(),
    () => ({ problem: OFFLINE }),
  );
}

function connect(): void {
  stream?.close();
  stream = new EventSource(`/view?${whereabouts()}`);
  stream.onerror = () => showProblem(OFFLINE);
  stream.onmessage = ({ data }) => {
    if (problem.textContent === OFFLINE) showProblem('');
    latest = JSON.parse(data) as PageView;
    onView(latest);
  };
}

function showProblem(words: string): void {
  problem.textContent = words;
  clearTimeout(hiding);
  if (words) hiding = setTimeout(showProblem, PROBLEM_SHOWN_MS, '');
}
