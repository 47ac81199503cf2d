import type { Command as Program } from 'commander';
import type { GameDefinition, GameTypes } from '../games/definition.ts';
import type { Log } from '../platform/log.ts';
import type { Command } from './command.ts';
import type { GamePresenter } from './game-presenter.ts';

/** A game's whole presence in Discord. */
export interface GameUi<T extends GameTypes = GameTypes> extends GamePresenter<T> {
  commands: Command[];
  /** `/help` names these in its line for staff. */
  moderatorCommands?: Command[];
  /** Ends anything that the game runs in the background, such as a worker. */
  stop?(): Promise<void>;
}

/** What a game gives the registry. */
export interface GameModule<T extends GameTypes = GameTypes> {
  definition: GameDefinition<T>;
  /** It imports the screen only when called, so that the command line loads neither the canvas nor discord.js. */
  loadUi(log: Log): Promise<GameUi<T>>;
  /** Adds the game's own verbs to `baize`. */
  addVerbs?(program: Program): void;
}

/**
 * Checks that a game's parts are all there and agree on their types, and then hides those types from shared code.
 * That is safe because shared code hands a game only the states, views and events that the same game made.
 */
export function defineGame<T extends GameTypes>(game: GameModule<T>): GameModule {
  return game as unknown as GameModule;
}
