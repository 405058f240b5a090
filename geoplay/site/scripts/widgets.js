// ipywidgets' own manager, joined to the worker as it is elsewhere to a kernel.

import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import { BoxModel, BoxView } from "@jupyter-widgets/controls/lib/widget_box";
import { HTMLModel, HTMLStyleModel, HTMLView } from "@jupyter-widgets/controls/lib/widget_string";
import { Widget } from "@lumino/widgets";

const BUILT_IN = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": { BoxModel, BoxView, HTMLModel, HTMLStyleModel, HTMLView },
};

class Comm {
  constructor(id, worker) {
    Object.assign(this, { comm_id: id, worker });
  }

  on_msg(listener) {
    this.hear = listener;
    for (const message of this.early?.splice(0) ?? []) listener(message);
  }

  on_close(listener) {
    this.closed = listener;
  }

  // As on a server, a page may ask what to draw and report an action, and may change no widget.
  send(data, _callbacks, _metadata, buffers) {
    if (["custom", "request_state"].includes(data.method)) {
      this.worker.postMessage({ comm: this.comm_id, data: JSON.stringify(data), piece: buffers?.[0] });
    }
    return "";
  }

  close() {}
}

export class Manager extends ManagerBase {
  // `addresses` has the AMD script of each widget library, as its wheel carries it.
  constructor(worker, addresses) {
    super();
    Object.assign(this, { worker, addresses, comms: new Map(), modules: new Map(Object.entries(BUILT_IN)) });
    window.define = (needs, make) => {
      const script = document.currentScript;
      script.exports = make(...needs.map((name) => (name === "module" ? { uri: script.src } : BUILT_IN[name])));
    };
    this.load("anywidget");
  }

  load(name) {
    if (!this.modules.has(name)) {
      this.modules.set(name, new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src: this.addresses[name] });
        script.onload = () => resolve(script.exports);
        script.onerror = () => {
          this.modules.delete(name);
          reject(new Error(`${name} did not load`));
        };
        document.head.append(script);
      }));
    }
    return this.modules.get(name);
  }

  async loadClass(name, module) {
    try {
      return (await this.load(module))[name];
    } catch (problem) {
      this.worker.onerror(problem);
      throw problem;
    }
  }

  receive(messages) {
    for (const { type, id, data, metadata } of messages) {
      const message = { content: { comm_id: id, data }, metadata, buffers: [] };
      if (type === "comm_open") {
        const comm = Object.assign(new Comm(id, this.worker), { early: [] });
        this.comms.set(id, comm);
        comm.opened = this.handle_comm_open(comm, message);
        continue;
      }
      const comm = this.comms.get(id);
      if (type === "comm_close") {
        this.comms.delete(id);
        comm?.opened.then(() => comm.closed(message));
      } else if (comm?.hear) comm.hear(message);
      else comm?.early.push(message);
    }
  }

  async show(id, place) {
    const view = await this.create_view(await this.get_model(id));
    Widget.attach(view.luminoWidget, place);
  }
}
