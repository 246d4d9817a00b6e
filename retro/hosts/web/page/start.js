// A script of its own, in the JavaScript of 2009, for a browser that can't even read the others.

if (typeof switchOn === "function" && window.WebAssembly && window.DecompressionStream) {
  switchOn().catch(reportBug);
} else {
  var failure = document.getElementById("failure");
  failure.textContent =
    "This browser is too old for Retro Solitaire, or has WebAssembly turned off. " +
    "It needs " + BUILD.browsers + ".";
  failure.hidden = false;
}
