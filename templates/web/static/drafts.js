// Specs being written. They live in this browser, so a reload or a closed tab loses nothing.

const PREFIX = "draft:";

export const isDraft = (key) => key?.startsWith(PREFIX) ?? false;

export const draftText = (key) => (isDraft(key) ? localStorage.getItem(key) : null);

export const draftKeys = () => Object.keys(localStorage).filter(isDraft).sort().reverse();

export const draftDate = (key) => new Date(Number(key.slice(PREFIX.length)));

export function newDraft(text) {
  const key = PREFIX + Date.now();
  localStorage.setItem(key, text);
  return key;
}

/** A top-level value of a spec, for naming it even while it has problems. */
export const named = (text, key) =>
  text.match(new RegExp(`^${key}: *["']?(.+?)["']? *(?: #.*)?$`, "m"))?.[1];
