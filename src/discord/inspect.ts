// Asks Discord about the application, for `pedhetl doctor`. It only reads, and never logs in to the gateway.

import { type APIApplication, type APIGatewayBotInfo, REST, Routes } from 'discord.js';
import type { CommandList } from '../slash/dispatch/command.js';
import { registrationOf } from './registration.js';

const TIMEOUT_MS = 10_000;

interface Declared {
  readonly name: string;
  readonly options?: readonly Declared[];
}

/**
 * Returns the names of a command and its options, for comparing. Other fields cannot be compared, since Discord fills
 * in defaults.
 */
function outlineOf({ name, options = [] }: Declared): string {
  return `${name}(${options.map(outlineOf).join()})`;
}

export function discordInspector(token: string, api: string | undefined) {
  const rest = new REST({
    ...(api && { api }),
    timeout: TIMEOUT_MS,
    retries: 1,
    rejectOnRateLimit: () => true,
  }).setToken(token);
  // discord.js leaves responses untyped; these are the routes' documented bodies.
  return {
    application: () => rest.get(Routes.currentApplication()) as Promise<APIApplication>,
    gateway: () => rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>,

    /**
     * Returns the names of the commands whose registration at Discord is missing, different or unknown to this version.
     */
    async differingCommands({ id }: APIApplication, commands: CommandList): Promise<string[]> {
      const registered = ((await rest.get(Routes.applicationCommands(id))) as Declared[] | null) ?? [];
      const ours: readonly Declared[] = registrationOf(commands);
      const notIn = (some: readonly Declared[], others: readonly Declared[]): string[] =>
        some.filter((command) => !others.map(outlineOf).includes(outlineOf(command))).map(({ name }) => name);
      return [...new Set([...notIn(ours, registered), ...notIn(registered, ours)])];
    },
  };
}
