export interface Keyboard {
  /** Shows a prompt and returns the next line, or undefined once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  print(text: string): void;
}
