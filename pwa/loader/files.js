// Gives the player a file. Every export and download comes through here, whether or not Python is running.
//
// In an app on an iPhone's Home Screen, a download link saves nothing, or opens a preview that cannot be closed.
// There the file goes to the share sheet instead, which offers "Save to Files" and "Save Image".

const part = (name) => document.getElementById(`file-${name}`);

/** Call this inside the player's tap, before anything is awaited: Safari opens the share sheet at no other time. */
export function saveText(name, text) {
  save(new File([text], name, { type: "text/plain" }), text);
}

/** The same for a PNG, which is given as a `data:` address. */
export function savePicture(name, address) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (character) => character.charCodeAt(0));
  save(new File([bytes], name, { type: "image/png" }), null);
}

async function save(file, text) {
  if (!isHomeScreenApp()) {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  } else if (!(await share(file))) {
    offerOtherWays(file, text);
  }
}

function isHomeScreenApp() {
  // An app in a Mac's Dock is standalone too, and can download. An iPad calls itself a Mac, but has a touch screen.
  const isMac = navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints === 0;
  return Boolean(navigator.standalone) && !isMac;
}

/** Resolves to whether the share sheet opened. */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return error.name === "AbortError"; // The player closed the sheet.
  }
}

/** The dialog in pwa/files.html: try the share sheet in a new tap, copy the text, or press and hold the picture. */
function offerOtherWays(file, text) {
  const dialog = part("dialog");
  const show = (...cases) => {
    for (const element of dialog.querySelectorAll("[data-case]")) element.hidden = !cases.includes(element.dataset.case);
  };
  const kind = text === null ? "picture" : "text";
  if (kind === "picture") part("picture").src = URL.createObjectURL(file);
  part("close").onclick = () => dialog.close();
  part("share").onclick = async () => ((await share(file)) ? dialog.close() : show(kind, "not-shared"));
  part("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      show(kind, "copied");
    } catch (_) {
      show(kind, "not-copied");
      part("text").value = text;
      part("text").select();
    }
  };
  show(kind);
  for (const other of document.querySelectorAll("dialog[open]")) if (other !== dialog) other.close();
  if (!dialog.open) dialog.showModal();
}
