#!/usr/bin/env node
import { runCli } from './cli/program.ts';

// A connection that a library has left open must not keep a finished command alive.
const exitCode = await runCli(process.argv);
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit(exitCode);
