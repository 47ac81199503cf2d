import { auditTotals } from '../casino/standings/audit.ts';
import type { Config } from '../config.ts';
import { type DatabaseLocation, type Db, nameOfLocation, openDatabase } from '../db/database.ts';
import { hasEmbeddedDatabase } from '../db/embedded/embedded.ts';
import { ledgerEntries, wallets } from '../db/schema/ledger.ts';
import type { Check } from '../economy/audit.ts';
import { createLog } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { GAMES } from '../registry.ts';
import { audit } from '../tables/audit.ts';

const FINDINGS_SHOWN = 20;

export async function runAudit(config: Config, wantsSandbox: boolean): Promise<void> {
  const location = locate(config, wantsSandbox);
  console.log(`Auditing ${nameOfLocation(location)}`);
  const database = await openDatabase(location, createLog(config.logLevel));
  await proveBooks(database.db).finally(database.close);
}

export async function proveBooks(db: Db): Promise<void> {
  const failed = (await audit(db, GAMES, print, [auditTotals])).filter((check) => check.findings.length > 0);
  if (failed.length > 0) throw new OperatorError('The books do not balance.');
  const [entries, walletRows] = [await db.$count(ledgerEntries), await db.$count(wallets)];
  console.log(`The books balance. Ledger entries: ${entries}. Wallets: ${walletRows}.`);
}

/** The data that `baize start` would use. A folder with no database in it is an error, since an empty one would pass. */
export function locate({ database, sandboxDatabase, token }: Config, wantsSandbox: boolean): DatabaseLocation {
  const candidates = wantsSandbox ? [sandboxDatabase] : token ? [database] : [database, sandboxDatabase];
  const found = candidates.find((location) => 'url' in location || hasEmbeddedDatabase(location.folder));
  if (found) return found;
  const folders = candidates.flatMap((location) => ('folder' in location ? [location.folder] : []));
  throw new OperatorError(
    `There is no database in ${folders.join(' or ')}. Baize makes one at its first start. If yours is elsewhere, set DATA_DIR or DATABASE_URL.`,
    'usage',
  );
}

function print({ claim, findings }: Check): void {
  console.log(`${findings.length === 0 ? 'ok    ' : 'FAILED'} ${claim}`);
  for (const finding of findings.slice(0, FINDINGS_SHOWN)) console.log(`         ${finding}`);
  if (findings.length > FINDINGS_SHOWN) console.log(`         and ${findings.length - FINDINGS_SHOWN} more`);
}
