// What the sandbox sends to the page, and takes from it.

interface User {
  id: number;
  name: string;
  is_admin: boolean;
}

/** A command, a subcommand or an option. */
interface Spec {
  name: string;
  description: string;
  type?: number;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string }[];
  options?: Spec[];
  default_member_permissions?: string;
}

interface Control {
  type: number;
  custom_id: string;
  label?: string;
  style?: number;
  disabled?: boolean;
  placeholder?: string;
  max_length?: number;
  options?: { label: string; value: string; default?: boolean }[];
}

interface Message {
  id: string;
  only_for: number | null;
  cause: string | null;
  is_loading: boolean;
  content: string;
  embeds: { description: string }[];
  components: { components: Control[] }[];
  attachments: { id: string; filename: string; description: string | null }[];
}

interface Form {
  custom_id: string;
  title: string;
  components: { components: Control[] }[];
}

interface Chat {
  version: number;
  now: number;
  channel: number;
  users: User[];
  commands: Spec[];
  messages: Message[];
}

type Act =
  | { kind: "command"; name: string; options: Record<string, unknown>; focused?: string }
  | { kind: "press"; message: string; custom_id: string; choice?: string }
  | { kind: "submit"; message: string; custom_id: string; fields: Record<string, string> };

interface Outcome {
  error?: string;
  callback?: number;
  form?: Form | null;
  suggestions?: { name: string; value: string }[] | null;
}

type Send = (act: Act) => Promise<Outcome>;
