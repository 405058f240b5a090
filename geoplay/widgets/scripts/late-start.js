// anywidget gives a script two seconds to load. On a busy device it then still draws the widget, but refuses
// every message from the kernel for good. This takes the messages past it, and asks for what was missed.

async function recoverFromLateStart(model) {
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
