// What the sandbox's server and its page say to each other.

/** Any of Discord's components, after validation. Which fields it has depends on its `type`. */
export interface Component {
  type: number;
  id?: number;
  custom_id?: string;
  label?: string;
  emoji?: { name?: string | null };
  description?: string | null;
  style?: number;
  disabled?: boolean;
  url?: string;
  content?: string;
  accent_color?: number | null;
  components?: Component[];
  component?: Component;
  accessory?: Component;
  items?: { media: Media; description?: string | null }[];
  media?: Media;
  file?: Media;
  placeholder?: string;
  options?: { label: string; value: string; description?: string; default?: boolean }[];
  channel_types?: number[];
  default_values?: { id: string; type: string }[];
  min_values?: number;
  max_values?: number;
  required?: boolean;
  value?: string;
  min_length?: number;
  max_length?: number;
}

export interface Media {
  url: string;
  attachment_id?: string;
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
}

export interface PageMessage {
  id: string;
  /** Rises with each edit. */
  version: number;
  author: string;
  isBot: boolean;
  isPrivate: boolean;
  isLoading: boolean;
  canDelete: boolean;
  /** The command that it answers. */
  answers: string | null;
  content: string;
  components: Component[];
}

export interface PageView {
  members: { id: string; name: string; role: string }[];
  channels: { id: string; name: string; isThread: boolean }[];
  roles: { id: string; name: string; holders: string[] }[];
  emojiIds: string[];
  /** The commands that the welcome offers, each with the first option that it cannot do without. */
  games: { command: string; needs: string | undefined }[];
  /** The Discord locales that a member can choose. */
  locales: string[];
  memberId: string;
  /** The member's own. */
  locale: string;
  channelId: string;
  messages: PageMessage[];
}

export type PageAction =
  | { type: 'send'; text: string }
  | { type: 'suggest'; text: string }
  | { type: 'press'; messageId: string; customId: string; values?: string[] }
  | { type: 'submit'; formId: string; fields: Record<string, string | string[]> }
  | { type: 'setLocale'; locale: string }
  | { type: 'delete'; messageId: string };

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line, once this is picked. */
  text: string;
}

export interface PageAnswer {
  problem?: string;
  form?: Modal & { id: string };
  suggestions?: Suggestion[];
}
