import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Frame } from './frame.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;

export function paragraph(content: string): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content };
}

export function button(
  id: string,
  label: string,
  { style = 'plain', isEnabled = true }: { style?: keyof typeof STYLES; isEnabled?: boolean } = {},
): Button {
  return { type: ComponentType.Button, custom_id: id, label, style: STYLES[style], disabled: !isEnabled };
}

export function row(...buttons: (Button | false)[]): Row {
  return { type: ComponentType.ActionRow, components: buttons.filter((present) => present !== false) };
}

export function menu(id: string, placeholder: string, options: APISelectMenuOption[], isEnabled = true): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options, disabled: !isEnabled }],
  };
}

export function say(words: string, ...buttons: Button[]): Frame {
  return { body: buttons.length > 0 ? [paragraph(words), row(...buttons)] : [paragraph(words)] };
}
