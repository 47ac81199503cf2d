import type { Command } from 'commander';

export function addMovingCommands(_program: Command): void {}
