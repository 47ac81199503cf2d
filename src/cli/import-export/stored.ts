import { holdingsCsv } from '../../casino/import-export/csv.ts';
import { exportBalances, exportLedger } from '../../casino/import-export/exporting.ts';
import { importHoldings } from '../../casino/import-export/importing.ts';
import { outcomeOf, shortList } from '../../commands/import-export/wording.ts';
import type { Config } from '../../config.ts';
import { type DatabaseLocation, type Db, openDatabase } from '../../db/database.ts';
import { hasEmbeddedDatabase } from '../../db/embedded/embedded.ts';
import { isRefusal } from '../../games/game.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { createLog } from '../../platform/log.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { print, readFileOfBalances } from './reading.ts';

interface Target {
  guild: string;
  sandbox: boolean;
}

const PROGRESS_EVERY = 10_000;

export async function runImport(config: Config, target: Target, file: string): Promise<void> {
  const { holdings } = await readFileOfBalances(file, target.guild);
  const action = { guildId: target.guild, actorId: null, action: 'baize import', at: new Date() };
  const progress = (done: number): void => {
    if (done % PROGRESS_EVERY === 0) console.error(`${ENGLISH.number(done)} of ${ENGLISH.number(holdings.length)}`);
  };
  const result = await using(config, locate(config, target.sandbox), (db) =>
    importHoldings(db, action, holdings, progress),
  );
  if (isRefusal(result))
    throw new OperatorError(ENGLISH('import-export.import.seated', { members: shortList(ENGLISH, result.memberIds) }));
  await print(holdingsCsv(result.previous));
  console.error(`${outcomeOf(ENGLISH, result)} The previous balances went to standard output.`);
}

export async function runExport(config: Config, target: Target, wantsLedger: boolean): Promise<void> {
  const count = await using(config, locateStored(config, target.sandbox), (db) =>
    (wantsLedger ? exportLedger : exportBalances)(db, target.guild, print),
  );
  if (count === 0) throw new OperatorError(`Nothing is stored for server ${target.guild}. Check the id.`);
  console.error(`${wantsLedger ? 'Ledger entries' : 'Wallets'} exported: ${ENGLISH.number(count)}.`);
}

const locate = (config: Config, sandbox: boolean): DatabaseLocation =>
  sandbox ? config.sandboxDatabase : config.database;

/** Like `locate`, for commands that must not create a database. */
export function locateStored(config: Config, sandbox: boolean): DatabaseLocation {
  const location = locate(config, sandbox);
  if ('url' in location || hasEmbeddedDatabase(location.folder)) return location;
  throw new OperatorError(`There is no database in ${location.folder}. Set DATA_DIR or DATABASE_URL.`, 'usage');
}

async function using<T>(config: Config, location: DatabaseLocation, work: (db: Db) => Promise<T>): Promise<T> {
  const database = await openDatabase(location, createLog(config.logLevel));
  try {
    return await work(database.db);
  } finally {
    await database.close();
  }
}
