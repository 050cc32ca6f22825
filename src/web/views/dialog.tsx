import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  /** If this is `any`, a tap outside the dialog closes it. */
  readonly closedBy?: 'any';
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/**
 * Shows a modal dialog for as long as it is rendered. The browser keeps the focus inside it, and restores the focus
 * when it closes.
 */
export function Dialog({ title, closedBy, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    return () => current?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} closedby={closedBy} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <button type="button" class="close" aria-label="Close this dialog" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}
