// Keyboard shortcuts that work anywhere on the page, and the full-screen button.

import { byId, onPress } from "../dom.js";

/** `keys` are in lower case. They are ignored in a dialog, in a text field, and with a modifier. */
export function onKey(keys, action) {
  addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || event.defaultPrevented || event.target.closest?.("dialog, input")) return;
    if (keys.includes(event.key?.toLowerCase()) && (!event.repeat || event.key.startsWith("Arrow")))
      action(event);
  });
}

export function setUpShortcuts() {
  onKey(["?"], () => byId("keys").togglePopover());
  byId("full-screen").hidden = !document.fullscreenEnabled;
  if (!document.fullscreenEnabled) return;
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  onPress(byId("full-screen"), toggle);
  onKey(["f"], toggle);
}
