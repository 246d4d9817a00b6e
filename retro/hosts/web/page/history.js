// Keeps the browser's history in step with the screens: an entry for each that Back can close,
// and in the address the game on the table.

function fragment() {
  try {
    return decodeURIComponent(location.hash);
  } catch {
    return location.hash;
  }
}

const ownAddress = () => location.href.split("#")[0];
// What `open_link` in host.py takes.
const placeInHistory = () => [fragment(), history.state?.game ?? "", history.state?.route ?? ""];

// An entry remembers its floor, so that after a reload Back has no steps to take for screens that
// are gone. A browser drops its oldest entries, and can't go back to those.
const floorInHistory = (at) => Math.max(history.state?.floor ?? at, at - history.length + 1);

class Trail {
  // Entries are numbered. These are the present one, and the one at which a link was opened.
  #at = history.state?.index ?? 0;
  #floor = floorInHistory(this.#at);
  // The entry that this page has itself asked to go back to, until it is there.
  #heading = null;
  #place = null;

  // `call(method, ...values)` reaches host.py.
  constructor(call) {
    addEventListener("popstate", () => this.#arrive(call));
    this.#write("replaceState", this.#at);
  }

  // The `Place` of address.py.
  follow(place) {
    this.#place = place;
    this.#keepUp();
  }

  #arrive(call) {
    // An address that the player has typed has no number yet.
    const [from, heading] = [this.#at, this.#heading];
    [this.#at, this.#heading] = [history.state?.index ?? from + 1, null];
    if (this.#at === heading) {
      this.#keepUp();
    } else if (this.#floor <= this.#at && this.#at < from) {
      call("go_back", from - this.#at);
    } else {
      [this.#floor, this.#place] = [floorInHistory(this.#at), null];
      this.#write("replaceState", this.#at);
      call("open_link", ...placeInHistory());
    }
  }

  #keepUp() {
    if (this.#heading !== null) return;
    // A frame shares its history with the page around it, which must not be sent anywhere.
    const wanted = this.#floor + (window === top ? this.#place.depth : 0);
    if (wanted < this.#at) {
      this.#heading = wanted;
      history.go(wanted - this.#at);
      return;
    }
    while (this.#at < wanted && this.#write("pushState", this.#at + 1)) this.#at++;
    this.#write("replaceState", this.#at);
  }

  // Safari refuses a page that does this very often, and the next change then makes up for it.
  #write(method, index) {
    const link = this.#place?.link;
    const { game, route } = this.#place ?? history.state ?? {};
    const address = link === undefined ? location.href : ownAddress() + (link && `#${link}`);
    try {
      history[method]({ index, floor: this.#floor, game, route }, "", address);
      return true;
    } catch {
      return false;
    }
  }
}
