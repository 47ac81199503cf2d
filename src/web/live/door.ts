import type { Site, Sockets } from '../server.ts';
import { createFiles } from './files.ts';
import type { LiveDoorNeeds } from './needs.ts';
import { createSockets } from './sockets.ts';

/** Puts the live page in front of the rest of the site. The result is what `WebServer.serve` takes. */
export function withLivePage(rest: Site, needs: LiveDoorNeeds): [Site, Sockets] {
  const files = createFiles(needs);
  return [(request, node) => files(request) ?? rest(request, node), createSockets(needs)];
}
