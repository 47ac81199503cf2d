import type { Command } from 'commander';

export function addPokerCommands(_program: Command): void {}
