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
