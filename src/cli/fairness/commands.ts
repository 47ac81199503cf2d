import type { Command } from 'commander';

export function addFairnessCommands(_program: Command): void {}
