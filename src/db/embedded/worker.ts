import { parentPort, workerData } from 'node:worker_threads';
import { openDurablePglite } from './durable-pglite.ts';

// PGlite blocks its thread for the length of each query, so it gets one of its own.
const port = parentPort;
if (!port) throw new Error('This module runs only as a worker');

const pglite = await openDurablePglite(workerData as string);

port.on('message', async (message: Uint8Array | 'close') => {
  if (message === 'close') {
    await pglite.close();
    port.close();
    return;
  }
  // The answer is a view of a buffer that the next query overwrites.
  const answer = pglite.execProtocolRawSync(message).slice();
  if (answer.length > 0) port.postMessage(answer, [answer.buffer]);
});
port.postMessage('ready');
