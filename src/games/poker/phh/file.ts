import { parse, TomlError } from 'smol-toml';
import { replayHand } from './replay.ts';
import { differs, type Verdict } from './verdict.ts';

/** `name` is the name of the hand's TOML table in a `.phhs` file. It is null in a file of one hand. */
type Replayed = Verdict & { name: string | null };

/** A file that cannot be read counts as one hand that differs. */
export function replayFile(text: string): Replayed[] {
  let document: Record<string, unknown>;
  try {
    document = parse(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    return [{ name: null, ...differs(`line ${error.line} is not valid TOML: ${cause}`) }];
  }

  if ('variant' in document || 'actions' in document) return [{ name: null, ...replayHand(document) }];
  const hands = Object.entries(document).filter(([, fields]) => typeof fields === 'object' && !Array.isArray(fields));
  if (hands.length === 0) {
    return [{ name: null, ...differs('it holds no hand: expected `variant` and `actions`, or tables such as [1]') }];
  }
  return hands.map(([name, fields]) => ({ name, ...replayHand(fields) }));
}
