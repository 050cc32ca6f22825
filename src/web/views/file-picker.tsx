import type { JSX, RefObject } from 'preact';

interface Props {
  /** A click on it opens the picker. */
  readonly input: RefObject<HTMLInputElement | null>;
  readonly onPick: (file: File) => void;
}

export function FilePicker({ input, onPick }: Props): JSX.Element {
  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [file] = currentTarget.files ?? [];
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
    if (file) onPick(file);
  }
  return <input ref={input} type="file" hidden onChange={pick} />;
}
