import type { IncomingMessage } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { createPendingWork } from '../../platform/pending-work.ts';
import { type Cancel, SECOND_MS, systemTime, type Time } from '../../platform/time.ts';
import type { Sockets } from '../server.ts';
import { pathBelowLive } from './files.ts';
import { readFrame } from './frames.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { LiveDoorNeeds } from './needs.ts';
import { BEAT_MS, SOCKET_PATH } from './protocol.ts';
import { CLOSE, createSession, type Line } from './session.ts';

/** A peer that does not answer a close is dropped after this long. */
const CLOSING_MS = SECOND_MS;

/** Takes pages' sockets, and holds each to the limits. Its timers are about the network, so they keep the host's time. */
export function createSockets(needs: LiveDoorNeeds, limits: Limits = LIMITS, time: Time = systemTime): Sockets {
  const { origin } = new URL(needs.publicUrl);
  const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.frameBytes });
  const underWay = createPendingWork();
  const [lines, silent] = [new Set<Line>(), new Set<Line>()];

  function refusalOf({ url = '', headers }: IncomingMessage): string | undefined {
    if (pathBelowLive(needs.publicUrl, url.replace(/\?.*/s, '')) !== `/${SOCKET_PATH}`) return '404 Not Found';
    if (headers.origin !== origin) return '403 Forbidden';
    return lines.size >= limits.sockets ? '503 Service Unavailable' : undefined;
  }

  function accept(socket: WebSocket): void {
    let cancelTimer: Cancel = time.after(limits.enterWithinMs, () => line.close(CLOSE.brokeRules));
    let [credit, creditAt] = [limits.frameBurst, time.elapsed()];
    let hasAnswered = true;
    let isClosing = false;

    const line: Line = {
      send(message, onSent) {
        if (isClosing) return;
        if (socket.bufferedAmount > limits.unreadBytes) drop();
        else socket.send(JSON.stringify(message), onSent);
      },
      close(code) {
        if (isClosing) return;
        finish();
        socket.close(code);
        cancelTimer = time.after(CLOSING_MS, () => socket.terminate());
      },
    };
    const session = createSession(needs, line);

    function finish(): void {
      isClosing = true;
      cancelTimer();
      silent.delete(line);
      session.closed();
    }

    function drop(): void {
      finish();
      socket.terminate();
    }

    /** A page cannot see a ping, so it gets a beat too. The browser answers the ping for it. */
    function beat(): void {
      if (!hasAnswered) drop();
      if (isClosing) return;
      hasAnswered = false;
      cancelTimer = time.after(BEAT_MS, beat);
      socket.ping();
      line.send({ type: 'beat' });
    }

    function isWithinRate(): boolean {
      const now = time.elapsed();
      credit = Math.min(limits.frameBurst, credit + ((now - creditAt) / SECOND_MS) * limits.framesASecond) - 1;
      creditAt = now;
      if (credit < 0) line.close(CLOSE.brokeRules);
      return !isClosing;
    }

    socket.on('message', (data, isBinary) => {
      if (!isWithinRate()) return;
      const message = isBinary ? undefined : readFrame(data.toString());
      if (!message) return line.close(CLOSE.brokeRules);
      if (silent.delete(line)) {
        cancelTimer();
        cancelTimer = time.after(BEAT_MS, beat);
      }
      void underWay.track(session.receive(message));
    });
    socket.on('ping', isWithinRate);
    socket.on('pong', () => {
      hasAnswered = isWithinRate();
    });
    // The library has sent the reason, such as a frame that is too large.
    socket.on('error', () => line.close(CLOSE.brokeRules));
    socket.on('close', () => {
      finish();
      lines.delete(line);
    });

    lines.add(line);
    const [oldest] = silent.add(line);
    if (silent.size > limits.silentSockets) oldest?.close(CLOSE.tryLater);
  }

  return {
    upgrade(request, socket, head) {
      const refusal = refusalOf(request);
      if (!refusal) return server.handleUpgrade(request, socket, head, accept);
      const answer = `HTTP/1.1 ${refusal}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`;
      socket.on('error', () => socket.destroy()).end(answer, () => socket.destroy());
    },
    close() {
      for (const line of lines) line.close(CLOSE.restarting);
      return underWay.settled();
    },
  };
}
