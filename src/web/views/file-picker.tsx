import type { JSX, RefObject } from 'preact';

interface Props {
  /** Clicking this hidden input opens the browser's file picker. */
  readonly input: RefObject<HTMLInputElement | null>;
  readonly onPick: (file: File) => void;
}

export function FilePicker({ input, onPick }: Props): JSX.Element {
  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [file] = currentTarget.files ?? [];
    // The input is cleared, so that the same file can be chosen again.
    currentTarget.value = '';
    if (file) onPick(file);
  }
  return <input ref={input} type="file" hidden onChange={pick} />;
}
