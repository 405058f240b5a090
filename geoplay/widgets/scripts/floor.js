// The oldest browsers that can play, and what they lack. Older ones still must be able to read this file.

// Container queries and :has() were both first in these very versions.
export var TOO_OLD = window.CSS && CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))")
  ? ""
  : "This browser is too old for geoplay. It needs Safari 16, Chrome 105, Firefox 121 or newer.";

// anywidget draws nothing without this, which came in Safari 17.4, Chrome 116 and Firefox 124.
if (window.AbortSignal && !AbortSignal.any) {
  AbortSignal.any = function (signals) {
    var either = new AbortController();
    Array.from(signals).forEach(function (signal) {
      if (signal.aborted) either.abort(signal.reason);
      signal.addEventListener("abort", function () { either.abort(signal.reason); }, { signal: either.signal });
    });
    return either.signal;
  };
}
