// Runs in both pages before their own scripts, and times them by the page's clock.
(() => {
  const probe = (window.probe = { bytes: 0 });
  const size = (data) => data.byteLength ?? data.size ?? data.length;

  window.WebSocket = class extends WebSocket {
    constructor(...options) {
      super(...options);
      probe.socket = this;
      this.addEventListener("message", ({ data }) => (probe.bytes += size(data)));
    }
    send(data) {
      probe.bytes += size(data);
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

  // What no game on a kernel can beat: a key sends an empty request, and its answer colours one shape.
  probe.expectBareMove = () => {
    const socket = probe.socket;
    const shape = shapes().find((path) => path.dataset.tone === "open" && path.getBBox().width > 20);
    probe.expectMove();
    addEventListener("keydown", () => {
      socket.addEventListener("message", () => (shape.dataset.tone = "red"), { once: true });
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
      const time = async (key) => resolve((await painted(recoloured)) - key.timeStamp);
      addEventListener("keydown", time, { capture: true, once: true });
    });
  };
})();
