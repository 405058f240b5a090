// Runs in both pages before their own scripts, and times them by the page's clock.
(() => {
  const probe = (window.probe = { bytes: 0, marks: {} });
  const size = (data) => data.byteLength ?? data.size ?? data.length;

  window.WebSocket = class extends WebSocket {
    constructor(...options) {
      super(...options);
      probe.socket = this;
      this.addEventListener("message", ({ data }) => {
        probe.bytes += size(data);
        probe.marks.heard ??= performance.now();
      });
    }
    send(data) {
      probe.bytes += size(data);
      probe.marks.sent ??= performance.now();
      super.send(data);
    }
  };

  // The time just after the first frame in which the condition holds has been painted.
  const painted = (condition) =>
    new Promise((resolve) => {
      const check = () =>
        condition() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check);
      requestAnimationFrame(check);
    });

  const find = (selector) => document.querySelector(selector);
  const shapes = () => [...document.querySelectorAll(".leaflet-container path")];
  const fills = () => shapes().map((path) => getComputedStyle(path).fill);

  probe.opened = (async () => {
    let home = {};
    // The static site opens on Home. A pupil in a hurry presses on at once.
    if (location.pathname.endsWith("/")) {
      const first = await painted(() => find('[data-value="geograb"]'));
      find('[data-value="geograb"]').click();
      home = { first };
    }
    const ready = await painted(() => find('[data-act="start"]') || shapes().length > 150);
    if (find('[data-act="start"]')) {
      find('.gp-app input[value="world"]').click();
      find('[data-act="start"]').click();
      return { ...home, ready, map: await painted(() => shapes().length > 150 && find(".gp-answer input")) };
    }
    return { ready, map: ready };
  })();

  // What no game can beat: a key colours one shape, at once or when the kernel has answered an empty request.
  probe.expectBareMove = (asksKernel) => {
    const shape = shapes().find((path) => path.dataset.tone === "open" && path.getBBox().width > 20);
    const colour = () => (shape.dataset.tone = "red");
    probe.expectMove();
    addEventListener("keydown", () => {
      if (!asksKernel) return colour();
      probe.socket.addEventListener("message", colour, { once: true });
      shape.dispatchEvent(new CustomEvent("gp-act", { bubbles: true, detail: { act: "suggest", value: "" } }));
    }, { once: true });
  };

  probe.expectMove = () => {
    const [before, bytes] = [fills(), probe.bytes];
    const recoloured = () => {
      const now = fills();
      return now.length === before.length && now.some((fill, i) => fill !== before[i]);
    };
    probe.moveBytes = () => probe.bytes - bytes;
    probe.moved = new Promise((resolve) => {
      const time = async (key) => {
        const marks = (probe.marks = { key: key.timeStamp });
        find(".gp-app")?.addEventListener("gp-redrawn", () => (marks.drawn = performance.now()), { once: true });
        marks.painted = await painted(recoloured);
        resolve(marks.painted - marks.key);
      };
      addEventListener("keydown", time, { capture: true, once: true });
    });
  };
})();
