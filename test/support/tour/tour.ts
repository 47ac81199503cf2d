import { onTestFinished } from 'vitest';
import { setGuildLocale } from '../../../src/sandbox/guilds.ts';
import { apiTokens } from './api.ts';
import { baccarat } from './baccarat.ts';
import { lobby, sharingAndAnnouncements } from './being-seen.ts';
import { blackjack, blackjackAlone } from './blackjack.ts';
import { driverFor } from './driver.ts';
import { freeChips } from './free-chips.ts';
import { limitsAndData, proofs, rules, wallets } from './member.ts';
import { dealersChoice, holdem, housePlayers, omaha } from './poker.ts';
import { roulette } from './roulette.ts';
import { setup } from './setup.ts';
import { shop } from './shop.ts';
import { flip, slots } from './solo.ts';
import { floor, settings } from './staff.ts';
import { importAndExport, standings } from './standings.ts';
import { crowdedTables, fullFloor, oldPanels } from './tables.ts';
import { tournament } from './tournament.ts';
import { videoPoker } from './videopoker.ts';

const LEGS = {
  ...{ rules, wallets, limitsAndData, proofs, roulette, blackjack, blackjackAlone, holdem, omaha, dealersChoice },
  ...{ lobby, sharingAndAnnouncements },
  ...{ slots, videoPoker, flip, baccarat, tournament, shop, freeChips, setup, apiTokens },
  ...{ housePlayers, crowdedTables, fullFloor, oldPanels, floor, settings, standings, importAndExport },
};

/**
 * Visits every screen, as members and staff would. Each leg needs a new server, so run each in a test of its own:
 * `it.each(TOUR)('%s', (_, walk) => walk(casino))`. Afterwards `casino.requests` holds all that the bot sent,
 * which can begin with the last frames of the tables that the test before it left open.
 */
export const TOUR = Object.entries(LEGS).map(([name, leg]) => [name, (casino) => leg(casino, driverFor(casino))]);

/** Gives the server and all of its members this Discord locale, until the test ends. */
export function speak({ world, guild }, locale) {
  const setMembers = () => {
    for (const member of guild.members) member.locale = locale;
  };
  setGuildLocale(world, guild, locale);
  setMembers();
  // Some members join during the tour.
  world.events.on('changed', setMembers);
  onTestFinished(() => void world.events.off('changed', setMembers));
}
