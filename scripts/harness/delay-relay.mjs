import { connect, createServer } from 'node:net';
import { parentPort, workerData } from 'node:worker_threads';

// The thread behind distant-database.ts.

const { host, port, oneWayMs } = workerData;

/** Timers of one length fire in the order in which they were set, so the bytes keep their order. */
function forward(from, to) {
  from.on('data', (chunk) => setTimeout(() => to.write(chunk), oneWayMs));
  from.on('close', () => setTimeout(() => to.end(), oneWayMs));
  from.on('error', () => from.destroy());
}

const relay = createServer({ noDelay: true }, (client) => {
  const server = connect({ host, port, noDelay: true });
  forward(client, server);
  forward(server, client);
});
relay.listen(0, '127.0.0.1', () => parentPort.postMessage(relay.address().port));
