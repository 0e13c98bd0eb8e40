// Which commands a user can run, out of those that the bot has registered.

import { CommandType, OptionType } from "./protocol.js";

/**
 * Lists a user's commands. A subcommand is listed by its whole name, such as "admin setup".
 * @param {Spec[]} registered
 * @param {User} user
 * @returns {Spec[]}
 */
export function commandsFor(registered, user) {
  const typed = registered.filter((command) => command.type !== CommandType.MESSAGE);

  return typed.filter((command) => mayRun(user, command)).flatMap(runnableForms);
}

/**
 * Names the commands that are used on a message.
 * @param {Spec[]} registered
 */
export function menuCommands(registered) {
  return registered.filter(({ type }) => type === CommandType.MESSAGE).map(({ name }) => name);
}

/**
 * @param {User} user
 * @param {Spec} command
 */
function mayRun(user, command) {
  const isRestricted = Boolean(command.default_member_permissions);

  return user.is_admin || !isRestricted;
}

/**
 * A command that has subcommands cannot be run by itself.
 * @param {Spec} command
 * @returns {Spec[]}
 */
function runnableForms(command) {
  const options = command.options ?? [];
  const subcommands = options.filter((option) => option.type === OptionType.SUBCOMMAND);
  if (subcommands.length === 0) {
    return [command];
  }

  return subcommands.map((subcommand) => ({
    ...subcommand,
    name: `${command.name} ${subcommand.name}`,
  }));
}
