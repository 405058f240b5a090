"""Every use of what Voilà and Jupyter do not promise: private names, and behaviour that is not documented.

tests/server/test_internals.py names the one that a new release has changed. A kernel imports this module
too, and only a hub has JupyterHub, so each library is imported where it is used.
"""

import asyncio
import logging
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

# Importing less


def skip_address_parser() -> None:
    """jsonschema builds a parser of web addresses as Voilà is imported: two thirds of a server's start.

    Nothing here checks such addresses, and it does without the parser if this import fails.
    """
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def import_lean_kernel() -> None:
    """IPython and ipykernel do without a debugger and a completer that cannot be imported."""
    sys.modules.update(dict.fromkeys(["debugpy", "jedi"]))  # type: ignore[arg-type]
    import_module("ipykernel.kernelapp")


def import_map_without_numpy() -> None:
    """ipyleaflet brings in numpy, for pictures that no game has, unless that import fails."""
    sys.modules["numpy"] = None  # type: ignore[assignment]
    import_module("ipyleaflet")
    del sys.modules["numpy"]


def give_numpy_back() -> None:
    """The libraries that found no numpy then get it when they first use it."""

    class Numpy:
        def __getattr__(self, name: str) -> Any:
            return getattr(import_module("numpy"), name)

    for module in ("branca.utilities", "traittypes.traittypes"):
        vars(import_module(module))["np"] = Numpy()


def import_default_extensions() -> None:
    """Each kernel would otherwise import these for itself as it starts."""
    with suppress(ImportError):
        import_module("IPython.extensions.storemagic")


def drop_table_of_locales() -> None:
    """Babel reads 2 MB about every country to load one locale, and reads it again if it is ever missed."""
    import_module("babel.core")._global_data = None  # type: ignore[attr-defined]


# Inside a kernel

#: Jupyter gives a kernel its server's process id in this variable, or on Windows a handle.
PARENT_VARIABLE = "JPY_PARENT_PID"


def adopt_kernels() -> str:
    """Stand in for the server. A kernel forked from here with the option returned ends with this process."""
    os.environ[PARENT_VARIABLE] = str(os.getpid())
    # ipykernel read the variable when it was imported.
    return f"--IPKernelApp.parent_handle={os.getpid()}"


def silence_false_alarms(app: Any) -> None:
    # ipykernel looks for a comm before it has opened it, and warns of that for every page.
    logging.getLogger("Comm").setLevel(logging.ERROR)
    # The server interrupts each kernel before ending it, which ipykernel calls an error on Windows.
    app.log.addFilter(lambda record: "Interrupt message not supported" not in record.getMessage())
    # Or ipykernel would poll the debugger that it does not have, and report that as it ends.
    app.kernel.debugpy_stream = None


def skip_busy_notices(app: Any) -> None:
    """No page shows them, and each wakes the server and the browser while a move is being worked out."""
    publish = app.kernel._publish_status

    def publish_unless_busy(status: str, *args: object, **options: object) -> None:
        if status != "busy":
            publish(status, *args, **options)

    app.kernel._publish_status = publish_unless_busy


def let_pages_ask_for_widgets(app: Any) -> None:
    """Imported before the kernel exists, ipywidgets has no target. The one that makes widgets is left out."""
    from ipywidgets import Widget

    app.kernel.comm_manager.register_target("jupyter.widget.control", Widget.handle_control_comm_opened)


# Inside a kernel that runs a teacher's notebook

#: The method by which a page's input comes. ipywidgets itself does not know it, so no guard means no input.
INPUT = "geoplay-input"


def display_publisher() -> Any:
    """Its `register_hook` takes a function that is given this thread's displays in place of the page."""
    return import_module("IPython").get_ipython().display_pub


def name_cells(name: Callable[[str], str | None]) -> None:
    """`name` gives the file name that a cell's code has in tracebacks, or ``None`` for the usual one."""
    compiler = import_module("IPython").get_ipython().compile
    usual = compiler.get_code_name
    compiler.get_code_name = lambda raw, *rest: name(raw) or usual(raw, *rest)


def divert_tracebacks(report: Callable[[BaseException], None]) -> None:
    """Of a failed cell or callback, the kernel then broadcasts only that something failed."""
    shell = import_module("IPython").get_ipython()

    def show(exc_tuple: Any = None, *_: object, **__: object) -> None:
        if error := (exc_tuple or sys.exc_info())[1]:
            report(error)
        shell._showtraceback(Exception, "", [])

    shell.showtraceback = show
    shell.showsyntaxerror = lambda *_, **__: show()


def screen_input(
    accepted: Callable[[Any, dict[str, Any]], dict[str, Any]],
    takes_event: Callable[[Any, dict[str, Any]], bool],
) -> None:
    """Widgets that are made from now on get the part of a page's input that these let through."""
    from ipywidgets.widgets.widget import Widget, _put_buffers

    handle = Widget._handle_msg

    def screened(widget: Any, message: dict[str, Any]) -> None:
        def pass_on(**data: object) -> None:
            handle(widget, {**message, "content": {"data": data}})

        match message["content"]["data"]:
            case {"method": method} if method != INPUT:
                handle(widget, message)
            case {"event": event} if takes_event(widget, event):
                pass_on(method="custom", content=event)
            case {"state": state, "buffer_paths": paths}:
                with suppress(LookupError, TypeError):
                    _put_buffers(state, paths, message["buffers"])
                if state := accepted(widget, state):
                    pass_on(method="update", state=state)

    Widget._handle_msg = screened


def try_trait(widget: Any, name: str, sent: object) -> tuple[Any, Any]:
    """What a page's JSON stands for, and what the widget would make of that. Nothing is set."""
    value = widget.trait_metadata(name, "from_json", lambda value, _: value)(sent, widget)
    return value, widget.traits()[name]._validate(widget, value)


# Starting and losing kernels


class DeathHook:
    """Put before a `MappingKernelManager`, which otherwise just forgets a kernel that has died."""

    def kernel_died(self, kernel_id: str) -> None:
        raise NotImplementedError

    def _handle_kernel_died(self, kernel_id: str) -> None:
        self.kernel_died(kernel_id)


class ProvisionerHook:
    """Put before a `KernelManager`, which otherwise takes only a provisioner that has an entry point."""

    provisioner_class: type

    async def _async_pre_start_kernel(self: Any, **kwargs: Any) -> Any:
        self.provisioner = self.provisioner_class(
            kernel_id=kwargs["kernel_id"], kernel_spec=self.kernel_spec, parent=self
        )
        return await super()._async_pre_start_kernel(**kwargs)  # type: ignore[misc]


def stop_following_messages(pool: Any, kernel_id: str) -> None:
    """Jupyter reads each message of a kernel a second time, to tell busy from idle. No page asks which."""
    pool.stop_watching_activity(kernel_id)
    # A socket is kept waiting for as long as this says "starting".
    pool.get_kernel(kernel_id).execution_state = "idle"


def hand_over_process(provisioner: Any, pid: int, process: object) -> None:
    """Have a `LocalProvisioner` watch, signal and wait for a process that it did not start."""
    provisioner.pid, provisioner.process = pid, process


# A page's socket


def read_binary_frame(frame: bytes) -> object:
    from jupyter_server.services.kernels.connection.base import deserialize_binary_message

    return deserialize_binary_message(frame)  # type: ignore[no-untyped-call]


def read_v1_frame(frame: bytes) -> tuple[str, bytes, bytes, list[bytes]]:
    """Its channel, header, content and buffers."""
    from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

    channel, (header, _, _, content, *buffers) = deserialize_msg_from_ws_v1(frame)  # type: ignore[no-untyped-call]
    return channel, header, content, buffers


def write_v1_frame(session: Any, message: dict[str, Any], channel: str) -> bytes:
    from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

    frame: bytes = serialize_msg_to_ws_v1(message, channel, session.pack)  # type: ignore[no-untyped-call]
    return frame


def read_from_kernel(session: Any, wire: list[Any]) -> tuple[bytes, bytes, bytes]:
    """The header, parent and content of what a connection's `handle_outgoing_message` is given."""
    _, header, parent, _, content, *_ = session.feed_identities(wire)[1]
    return header, parent, content


def shell_stream(connection: Any) -> Any:
    """The way into the kernel of a `ZMQChannelsWebsocketConnection`, or ``None`` until it has connected."""
    return connection.channels.get("shell")


# Voilà


def set_up_voila(app: Any) -> None:
    """In place of Voilà's `initialize`, which reads the user's own Voilà settings."""
    from voila.configuration import VoilaConfiguration

    app.voila_configuration = VoilaConfiguration(parent=app)
    app.setup_template_dirs()


def choose_event_loop_policy(app: Any) -> None:
    """On Windows, the kind of loop that Tornado and ZeroMQ can use, for any thread that makes its own."""
    app._init_asyncio_patch()


def leave_token_to_identity_provider(app: Any) -> None:
    """Or Voilà would hand the provider an empty one."""
    app.auto_token = True


def rendering_options(app: Any) -> dict[str, Any]:
    """What a `VoilaHandler` is initialised with."""
    return {
        "voila_configuration": app.voila_configuration,
        "template_paths": app.template_paths,
        "config": app.config,
    }


async def render_notebook(
    handler: Any,
    path: str,
    kernel_id: str,
    kernel: Awaitable[Any],
    own: tuple[dict[str, Any], Path] | None = None,
    wording: dict[str, object] | None = None,
) -> AsyncIterator[str]:
    """A `VoilaHandler`'s page, piece by piece. Its head does not wait for `kernel`.

    `own` is a notebook to run in place of the file, and its folder. Its kernel reports a failed cell itself.
    """
    from nbformat import from_dict
    from voila.notebook_renderer import NotebookRenderer
    from voila.utils import get_page_config

    renderer = NotebookRenderer(
        voila_configuration=handler.voila_configuration,
        traitlet_config=handler.traitlet_config,
        notebook_path=path,
        template_paths=handler.template_paths,
        config_manager=handler.config_manager,
        contents_manager=handler.contents_manager,
        base_url=handler.base_url,
        kernel_spec_manager=handler.kernel_spec_manager,
        page_config=get_page_config(
            handler.base_url, handler.settings, handler.log, handler.voila_configuration
        ),
    )
    if own:
        renderer.load_notebook = lambda _: asyncio.sleep(0, from_dict(own[0]))  # type: ignore[no-untyped-call]
        renderer.log = cell_log(Path(path).name)
    await renderer.initialize()
    renderer.resources["folder"] = own and own[1]
    if wording:
        renderer.resources["wording"] = wording
    async for html, _ in renderer.generate_content_generator(kernel_id, kernel):
        yield html


def cell_log(notebook: str) -> logging.Logger:
    """For a renderer, which would add Voilà's own traceback to a failure. A cell's id has its number."""
    from nbclient.exceptions import CellExecutionError, DeadKernelError

    stopped = False

    def is_news(record: Any) -> bool:
        nonlocal stopped
        error = record.exc_info and record.exc_info[1]
        if isinstance(error, DeadKernelError) and not stopped:
            stopped, cell = True, record.args["id"].replace("-", " ")
            log.parent.error("%s, %s: Python stopped here, or the page was closed first.", notebook, cell)
        return not (stopped or isinstance(error, CellExecutionError))

    log: Any = logging.Logger("geoplay.cells")
    log.parent = logging.getLogger("geoplay")
    log.addFilter(is_news)
    return log  # type: ignore[no-any-return]


def page_template(settings: dict[str, Any], name: str) -> Any:
    return settings["voila_jinja2_env"].get_template(name)


def voila_script_folders() -> list[Path]:
    from voila.paths import collect_static_paths

    return list(map(Path, collect_static_paths(["voila"], "base", prune=True)))


def voila_extension_folders() -> list[str]:
    from voila.utils import get_voila_labextensions_path

    return list(get_voila_labextensions_path())


# JupyterHub


class XsrfHook:
    """Put before a `HubOAuth`, whose check the hub patches into every handler."""

    def needs_xsrf_token(self, handler: Any) -> bool:
        raise NotImplementedError

    def check_xsrf_cookie(self, handler: Any) -> None:
        if self.needs_xsrf_token(handler):
            super().check_xsrf_cookie(handler)  # type: ignore[misc]
