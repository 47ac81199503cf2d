import type { Command } from 'commander';

export function addBlackjackCommands(_program: Command): void {}
