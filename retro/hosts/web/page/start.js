// A script of its own, in the JavaScript of 2009, for a browser that can't even read the others.

if (typeof switchOn === "function" && window.WebAssembly && window.DecompressionStream) {
  switchOn().catch(reportBug);
} else {
  var notice = document.getElementById("failure");
  notice.textContent =
    "This browser is too old for Retro Solitaire, or has WebAssembly turned off. " +
    "It needs " + BUILD.browsers + ".";
  notice.hidden = false;
}
