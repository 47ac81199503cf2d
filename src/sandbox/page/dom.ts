type Tags = HTMLElementTagNameMap;
export type Child = Node | string | false | null | undefined;

/** Children that are strings become text nodes, so nothing on this page is ever parsed as HTML. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]>,
  ...children: Child[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function byId<Tag extends keyof Tags>(id: string, tag: Tag): Tags[Tag] {
  const found = document.querySelector<Tags[Tag]>(`${tag}#${id}`);
  if (!found) throw new Error(`The page has no ${tag} called ${id}`);
  return found;
}
