import type { Config } from '../config.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { GAMES } from '../registry.ts';
import { type Sandbox, startSandbox } from '../sandbox/sandbox.ts';
import { serve } from './serve.ts';

export async function sandbox(config: Config): Promise<void> {
  let standIn: Sandbox | undefined;
  try {
    await serve(
      { ...config, isProduction: false },
      {
        location: config.sandboxDatabase,
        shards: { count: 1, ids: [0] },
        isAlwaysLive: true,
        async connect() {
          standIn = await listen(config.sandboxPort);
          return { token: standIn.token, apiUrl: standIn.apiUrl };
        },
        announce: () => console.log(`\nThe sandbox is open at ${standIn?.pageUrl}\nType /help there. Ctrl+C stops it.`),
      },
    );
  } finally {
    await standIn?.close();
  }
}

async function listen(port: number): Promise<Sandbox> {
  try {
    return await startSandbox({ port, games: GAMES.map(({ id }) => id) });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    throw new OperatorError(`Port ${port} is taken or not allowed. Set SANDBOX_PORT to another, or to 0 for any.`);
  }
}
