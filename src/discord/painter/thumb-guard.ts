import { type APIComponentInContainer, type APIComponentInMessageActionRow, ComponentType } from 'discord.js';
import { type Cancel, SECOND_MS, type Time } from '../../platform/time.ts';
import { type Control, decodeControl, type TableControl } from '../custom-id.ts';
import type { Frame } from '../frame.ts';
import type { Screen } from '../screen.ts';

/** A thumb that was on its way to a button lands within this long. */
export const THUMB_MS = SECOND_MS;
const STILL_ON_SHOW = Number.POSITIVE_INFINITY;

/**
 * Protects one message from taps that were meant for what it showed a moment ago. A button that stakes chips or
 * leaves stays disabled until no other has been enabled in its place for a second.
 */
export interface ThumbGuard {
  /** The frame as it may be shown now. */
  guarded(frame: Frame): Frame;
  /** The message now shows this. */
  shown(body: Body): void;
  /** The next frame is a new message, which takes the place of whatever the member was tapping. */
  displace(): void;
  /** Whether the last frame had a button held back, and so another must follow. */
  isHolding(): boolean;
  stop(): void;
}

type Body = readonly APIComponentInContainer[];
type RowItem = APIComponentInMessageActionRow;

/** `repaint` is called when a button that was held back may be enabled. */
export function createThumbGuard(time: Time, screen: Screen | undefined, repaint: () => void): ThumbGuard {
  // The last entry is on show, and the others were within the last second. An unknown body could have had any button.
  let recent: { body: Body | 'unknown'; until: number }[] = [];
  let isHolding = false;
  let cancelRelease: Cancel | undefined;

  function isCostly(item: RowItem): boolean {
    const control = item.type === ComponentType.Button && isEnabled(item) && controlOf(item);
    return control ? control.verb === 'leave' || (screen?.stakesChips(control) ?? false) : false;
  }

  /** An earlier frame stops counting a second after it was replaced, and that may free a button. */
  function awaitRelease(): void {
    cancelRelease?.();
    const replacedAt = recent[0]?.until ?? STILL_ON_SHOW;
    if (isHolding && replacedAt !== STILL_ON_SHOW)
      cancelRelease = time.after(replacedAt + THUMB_MS - time.elapsed(), repaint);
  }

  function shown(body: Body | 'unknown'): void {
    const replaced = recent.map((entry) => ({ ...entry, until: Math.min(entry.until, time.elapsed()) }));
    recent = [...replaced, { body, until: STILL_ON_SHOW }];
    awaitRelease();
  }

  return {
    guarded(frame) {
      recent = recent.filter(({ until }) => until + THUMB_MS > time.elapsed());
      isHolding = false;
      const body = frame.body.map((part, index) => {
        if (part.type !== ComponentType.ActionRow) return part;
        // A chat grows upwards, so rows are matched from the bottom.
        const fromEnd = index - frame.body.length;
        const isContested = (place: number): boolean =>
          recent.some(
            ({ body: old }) => old === 'unknown' || hadRival(itemsOf(old.at(fromEnd)), part.components, place),
          );
        const components = part.components.map((item, place) => {
          if (!isCostly(item) || !isContested(place)) return item;
          isHolding = true;
          return { ...item, disabled: true };
        });
        return { ...part, components };
      });
      awaitRelease();
      return { ...frame, body };
    },
    shown,
    displace: () => shown('unknown'),
    isHolding: () => isHolding,
    stop: () => cancelRelease?.(),
  };
}

/**
 * Whether another control was enabled where this one now is. A button is as wide as its label, so two rows line up
 * only as far as their first difference. Past that, any button of the old row may have been under it.
 */
function hadRival(old: readonly RowItem[], row: readonly RowItem[], place: number): boolean {
  const [oldLooks, looks] = [old.map(lookOf), row.map(lookOf)];
  const firstChange = looks.findIndex((look, index) => look !== oldLooks[index]);
  if (firstChange < 0 || place < firstChange) return false;
  return old.some((item, index) => index >= firstChange && isEnabled(item) && oldLooks[index] !== looks[place]);
}

const isEnabled = (item: RowItem): boolean => !('disabled' in item && item.disabled);

const itemsOf = (part: APIComponentInContainer | undefined): RowItem[] =>
  part?.type === ComponentType.ActionRow ? part.components : [];

/** A button is the same to a member for as long as it says and does the same, whatever moment its id carries. */
const lookOf = (item: RowItem): string => `${controlOf(item)?.verb}:${'label' in item ? item.label : ''}`;

/** Each button is compared with all that were lately in its row, so its id is read only once. */
const decoded = new WeakMap<RowItem, Control | null>();

function controlOf(item: RowItem): TableControl | undefined {
  if (!decoded.has(item)) decoded.set(item, 'custom_id' in item ? decodeControl(item.custom_id) : null);
  const control = decoded.get(item);
  return control?.kind === 'play' ? control : undefined;
}
