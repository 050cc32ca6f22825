/** Matches the command that npm runs for `npm start` in a clone, or for `npx pedhetl`. */
const OWN_SCRIPT = /^(node dist\/src\/cli\/main\.js|"?pedhetl"?)$/;
const CHECK_MS = 200;

/**
 * Stops the program when the shell that npm ran it in has died. npm signals that shell, and Debian's shell dies without
 * passing the signal on. Using `exec` in the script would fix that, but would break Windows.
 */
export function stopWithNpmShell(): void {
  if (!OWN_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  const checking = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(checking);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}
