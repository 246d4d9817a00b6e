// Asks the browser to keep the program and the player's files. Play goes on whatever it answers.

const KEYS_AND_TAPS_OF_A_GAME = 40;

// The single file needs no worker, and a page that is served over plain HTTP can't have one.
async function keepForOffline() {
  try {
    if (BUILD.urls) await navigator.serviceWorker?.register("worker.js");
  } catch (error) {
    console.warn(error); // In a sandboxed frame even its name is refused.
  }
}

function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

// Safari keeps such a frame's storage only briefly, and other browsers can be set to.
function isInAnotherSitesFrame() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}

function hasPlayedBefore() {
  try {
    return Object.keys(localStorage).some((key) => /^retro-solitaire\/.*\.SAV$/.test(key));
  } catch {
    return false;
  }
}

// Firefox puts the question to the player, so a newcomer first gets to play for a while.
function keepStorageOnceItMatters() {
  let inputsLeft = hasPlayedBefore() ? 1 : KEYS_AND_TAPS_OF_A_GAME;
  const ask = () => navigator.storage?.persist?.().catch(() => {});
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => --inputsLeft === 0 && ask(), { capture: true });
  }
  addEventListener("appinstalled", ask);
}

// The rest is the page's side of moving.py.

// It is not among the player's files, since it is true only of this browser.
const WARNED = "retro-solitaire-warned";
// What stands on the clipboard before a zip in Base64.
const COPIED_GAMES = "Retro Solitaire games: ";

// Every browser on an iPhone is Safari inside.
const isSafari = () => /^Apple/.test(navigator.vendor) && /iPhone|iPad|Mac/.test(navigator.userAgent);

function asText(bytes) {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 8192) {
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  }
  return COPIED_GAMES + btoa(pieces.join(""));
}

// Says whether the text had games in it.
function takeCopiedGames(call, text) {
  if (!text.startsWith(COPIED_GAMES)) return false;
  let bytes = "";
  try {
    bytes = atob(text.slice(COPIED_GAMES.length));
  } catch {
    // It is passed on empty, and is refused on the screen.
  }
  call("drop", "pasted.zip", Uint8Array.from(bytes, (byte) => byte.charCodeAt()));
  return true;
}

function makeMover(call) {
  // Only the folder build is an app, and only a Safari that can install one has `standalone`.
  const installs = BUILD.urls && "standalone" in navigator;
  return {
    home: installs ? (navigator.maxTouchPoints ? "Home Screen" : "Dock") : "",

    note_warning() {
      try {
        localStorage.setItem(WARNED, "yes");
      } catch {
        // The storage is full, so the warning will be given again.
      }
    },

    copy(packed) {
      copyToClipboard(asText(packed.toJs())).then((copied) => {
        call("answer_moving", copied ? "copied" : "not copied");
      });
    },

    paste() {
      const reading = navigator.clipboard?.readText() ?? Promise.reject();
      reading.catch(() => "").then((text) => {
        if (!takeCopiedGames(call, text)) call("answer_moving", "not pasted");
      });
    },
  };
}

// Safari puts no question to the player, so it can be asked at once. A frame has its own warning.
async function warnIfSafariForgets(call) {
  if (!isSafari() || isInAnotherSitesFrame()) return;
  const kept = await navigator.storage?.persist?.().catch(() => false);
  const installed = Boolean(navigator.standalone);
  try {
    if (!installed && (kept || localStorage.getItem(WARNED))) return;
  } catch {
    return; // Blocked storage has had its own notice.
  }
  call("begin_moving", installed);
}
