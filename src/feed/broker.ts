import { unescape as unescaped } from 'node:querystring';
import { SECOND_MS, within } from '../platform/time.ts';

/** A broker that is silent for this long is taken to be gone. */
const ANSWER_LIMIT_MS = 10 * SECOND_MS;

/** One connection. It is never reopened, because unacknowledged messages are sent again from the outbox. */
export interface Broker {
  /** Rejects if the broker cannot be reached or refuses the login. */
  ready(): Promise<void>;
  /** Sends them in order, at QoS 1, and says how many from the front were acknowledged. */
  publish(messages: { topic: string; payload: string }[]): Promise<number>;
  isOpen(): boolean;
  close(): void;
}

export async function connectBroker(address: string): Promise<Broker> {
  // Most bots have no feed, and need not load the client.
  const { connect } = await import('mqtt');
  const url = new URL(address);
  // The login is passed apart from the URL, because the client would split a password at its last colon.
  const login = { username: unescaped(url.username) || undefined, password: unescaped(url.password) || undefined };
  Object.assign(url, { username: '', password: '' });
  const client = connect(url.href, { ...login, reconnectPeriod: 0, connectTimeout: ANSWER_LIMIT_MS });

  const connected = new Promise<null>((resolve) => client.once('connect', () => resolve(null)));
  const lost = new Promise<Error>((resolve) => {
    client.on('error', resolve);
    client.on('close', () => resolve(new Error('The connection to the broker closed')));
  });
  // Batches do not race against `lost` itself, because each race would hold memory until the connection closes.
  let abandon = (): void => {};
  void lost.then(() => abandon());

  return {
    async ready() {
      const error = await Promise.race([connected, lost]);
      if (error) throw error;
    },
    async publish(messages) {
      const acknowledged = messages.map(() => false);
      const answered = new Promise<void>((resolve) => {
        abandon = resolve;
        if (!client.connected) return resolve();
        for (const [at, { topic, payload }] of messages.entries()) {
          client.publish(topic, payload, { qos: 1, retain: false }, (error) => {
            acknowledged[at] = !error;
            if (error || acknowledged.every(Boolean)) resolve();
          });
        }
      });
      await within(ANSWER_LIMIT_MS, answered);
      return acknowledged.includes(false) ? acknowledged.indexOf(false) : messages.length;
    },
    isOpen: () => client.connected,
    close: () => void client.end(true),
  };
}
