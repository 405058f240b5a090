// Every use of the internals of anywidget, ipywidgets and ipyleaflet. tests/widgets/test_internals.py lists them.

// anywidget gives a script two seconds to load. On a busy device it then still draws the widget, but refuses
// every message from the kernel for good. This takes the messages past it, and asks for what was missed.
export async function recoverFromLateStart(model) {
  const widget = await model.widget_manager.get_model(model.get("own_id"));
  try {
    await widget._handle_comm_msg({ content: { data: {} } });
  } catch {
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(widget));
    widget._handle_comm_msg = ipywidgets._handle_comm_msg.bind(widget);
    widget.comm?.on_msg(widget._handle_comm_msg);
    widget.comm?.send({ method: "request_state" }, {});
  }
}

// ipyleaflet marks a popup's widget as attached even while it is shut, and then throws on removing it.
function mendPopups(layerView) {
  const IS_ATTACHED = 2;
  let base = layerView;
  while (Object.getPrototypeOf(base).bind_popup) base = Object.getPrototypeOf(base);
  if (base.gpMended) return;
  base.gpMended = true;
  for (const name of ["remove", "bind_popup"]) {
    const own = base[name];
    base[name] = function (...given) {
      for (const view of name === "remove" ? [this.popup_content, this.child] : [this.popup_content]) {
        view?.luminoWidget?.clearFlag(IS_ATTACHED);
      }
      return own.apply(this, given);
    };
  }
}

// Leaflet's own map and layer, from the ipyleaflet map beside this widget, once that has drawn its layer.
export async function leafletBeside(el, model, signal) {
  const leaflet = await model.widget_manager.get_model(model.get("leaflet_id"));
  while (!signal.aborted) {
    for (const view of await Promise.all(Object.values(leaflet.views))) {
      if (!el.parentElement?.contains(view.el)) continue;
      const [layer] = await Promise.all(view.layer_views.views);
      if (!layer?.obj.getLayers()[0].getElement()) continue;
      // ipyleaflet would tell the kernel of every move of the mouse, with the whole shape under it.
      view.send = layer.send = () => {};
      layer.obj.eachLayer((shape) => shape.off("mouseover click"));
      // It leaves a closed map listening to the window, and throws when that is next resized.
      signal.addEventListener("abort", () => view.obj.off());
      mendPopups(layer);
      return [view.obj, layer.obj];
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return [];
}
