// Swallows an echo: a press that repeats the last one, by the same key or on the same spot, too soon to be
// meant for what that one brought up. Any other key or spot counts at once.

const DOUBLE_PRESS_MS = 450;
// Nobody reads and answers what has been on show for less than this.
export const SETTLE_MS = 350;
// A secret waits for the device to change hands, which takes longer.
const SECRET_SETTLE_MS = 1000;
// A press that the kernel never answers may be made again.
const UNANSWERED_MS = 3000;
const SAME_SPOT_PX = { mouse: 8, touch: 40 };

export class Guard {
  constructor(root, signal) {
    const on = (type, handler) => root.addEventListener(type, handler, { capture: true, signal });
    const echoesByPointer = ({ detail }) => {
      if (!detail || !this.press?.spot) return false;
      // Somebody who has slowed the system's double click needs that long here too.
      return (this.press.echo ||= detail === 2 && Boolean(this.before?.acted));
    };
    on("pointerdown", (event) => this.begin(event, { by: event.pointerType, spot: [event.clientX, event.clientY] }));
    on("mousedown", (event) => echoesByPointer(event) && event.preventDefault());
    on("click", (event) => echoesByPointer(event) && swallow(event));
    on("keydown", (event) => this.begin(event, { by: event.key }) && swallow(event));
    // Space presses a button on its way up.
    on("keyup", (event) => this.press?.echo && this.press.by === event.key && swallow(event));
    on("input", () => (this.press = this.before = null));
  }

  // Told when a press has sent the kernel an action. Only such a press has echoes.
  acted() {
    if (this.press) this.press.acted = true;
  }

  // Told when the kernel's answer has been drawn. A busy page shows it only at its next frame.
  drawn() {
    const press = this.press?.echo ? this.before : this.press;
    if (press?.acted) requestAnimationFrame(() => (press.shownAt ??= performance.now()));
  }

  begin(event, press) {
    if (!this.press?.echo) this.before = this.press;
    this.press = { ...press, at: event.timeStamp };
    return (this.press.echo = this.repeats() && (event.repeat || this.isTooSoon(event)));
  }

  repeats() {
    const { before, press } = this;
    if (!before?.acted || before.by !== press.by) return false;
    if (!press.spot) return true;
    const away = Math.hypot(press.spot[0] - before.spot[0], press.spot[1] - before.spot[1]);
    return away <= (SAME_SPOT_PX[press.by] ?? SAME_SPOT_PX.touch);
  }

  isTooSoon({ target, timeStamp }) {
    const { at, shownAt } = this.before;
    if (shownAt === undefined) return timeStamp < at + UNANSWERED_MS;
    const settle = target.closest("[data-secret]") ? SECRET_SETTLE_MS : SETTLE_MS;
    return timeStamp < Math.max(at + DOUBLE_PRESS_MS, shownAt + settle);
  }
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
