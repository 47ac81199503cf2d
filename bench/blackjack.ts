import { measureEdge } from './blackjack/edge.ts';
import { measureFrames } from './blackjack/frame.ts';

const rounds = process.argv.includes('--long') ? 50_000_000 : 500_000;

const targets = [await measureFrames(), measureEdge(rounds)];
if (targets.includes(false)) process.exitCode = 1;
