/** What `npm start` in a clone, and `npx pedhetl`, give their shell. */
const OWN_SCRIPT = /^(node dist\/src\/cli\/main\.js|"?pedhetl"?)$/;
const CHECK_MS = 200;

/**
 * npm passes a signal to the shell that it runs us in, and Debian's shell dies without passing it on. `exec` in the
 * script would mend that, and break it on Windows.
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
