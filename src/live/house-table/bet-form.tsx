import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Amount, LONGEST_AMOUNT, parseAmount } from '../../games/shared/amount.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, shortened } from '../../platform/text.ts';

/** Takes any amount that Discord's form does. */
export function BetForm({
  t,
  spots,
  help,
  close,
}: {
  t: Translator;
  spots: { name: string; type?(amount: Amount): void }[];
  help?: string;
  close(): void;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The deal takes the form away, and it must not come back with the next round.
    return close;
  }, []);

  function submit(form: HTMLFormElement): void {
    const fields = new FormData(form);
    const amount = parseAmount(`${fields.get('amount')}`, '', [t]);
    if ('refused' in amount) {
      setProblem(t(`general.badAmount.${amount.why}`, { typed: shortened(amount.typed, 20) }).replaceAll('`', ''));
      return;
    }
    spots[Number(fields.get('spot'))]?.type?.(amount);
    close();
  }

  return (
    // The page's own keys must not act on what is typed here.
    <dialog
      ref={dialog}
      onClose={close}
      onKeyDown={(event) => event.stopPropagation()}
      aria-label={t('live-betting.submit')}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        {spots.length > 1 && (
          <label>
            {t('live-betting.spot')}
            <select name="spot">
              {spots.map(({ name }, index) => (
                <option key={name} value={index}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <label>
          {dotted(t('betting.form.amount'), help)}
          <input
            name="amount"
            required
            autocomplete="off"
            maxLength={LONGEST_AMOUNT}
            placeholder={t('betting.form.amountExample')}
          />
        </label>
        <p role="alert">{problem}</p>
        <div class="choices">
          <button type="button" class="move" onClick={close}>
            {t('general.confirm.cancel')}
          </button>
          <button type="submit" class="move main">
            {t('live-betting.submit')}
          </button>
        </div>
      </form>
    </dialog>
  );
}
