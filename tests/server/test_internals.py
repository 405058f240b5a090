"""One test for each thing that `geoplay.server.internals` relies on. A failure says what has changed."""

import ast
import asyncio
import inspect
import json
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import Mock

import ipywidgets
import pytest
from ipykernel.kernelbase import Kernel
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.launcher import launch_kernel
from jupyter_client.provisioning import LocalProvisioner
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection import base as framing
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager
from nbclient.exceptions import CellExecutionError, DeadKernelError
from tornado.httputil import HTTPServerRequest, RequestStartLine
from tornado.web import Application
from voila.handler import VoilaHandler
from voila.notebook_renderer import NotebookRenderer

from geoplay.server import internals
from geoplay.server.dashboard import Dashboard
from geoplay.server.kernels.forking import ForkedProcess
from geoplay.server.kernels.pool import KERNEL_NAME, OwnPythonKernelSpecs
from geoplay.server.own_folder import OwnNotebook
from geoplay.server.published.opening import runnable
from geoplay.server.web import notices
from geoplay.server.web.port import listen


@contextmanager
def relying_on(claim):
    try:
        yield
    except Exception as error:
        raise AssertionError(f"server/internals.py relies on this, and it has changed: {claim}") from error


def printed_by(script):
    """In a new Python, since these change what a process can import."""
    command = [sys.executable, "-c", f"import os, sys\nfrom geoplay.server import internals\n{script}"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


def found_by(script):
    """Its `found`, past a kernel that has taken stdout over and would not end by itself."""
    report = "os.write(out, json.dumps(found).encode())\nos._exit(0)"
    return json.loads(printed_by(f"out = os.dup(1)\n{script}\n{report}"))


def test_each_use_has_a_test_here():
    uses = [node.name for node in ast.parse(inspect.getsource(internals)).body if hasattr(node, "name")]
    tests = Path(__file__).read_text("utf-8")
    assert uses
    assert [name for name in uses if not re.search(rf"internals\.{name}\b", tests)] == []


def test_importing_the_module_loads_none_of_the_libraries():
    assert (
        printed_by("print({'voila', 'jupyter_server', 'jupyterhub', 'ipykernel'} & {*sys.modules})")
        == "set()"
    )


def test_jsonschema_does_without_its_parser_of_addresses():
    with relying_on("jsonschema imports rfc3987_syntax, and carries on if that fails"):
        script = """
internals.skip_address_parser()
import inspect, jsonschema._format as formats
print("rfc3987_syntax" in inspect.getsource(formats), sys.modules["rfc3987_syntax"])"""
        assert printed_by(script) == "True None"


def test_ipykernel_does_without_a_debugger_and_a_completer():
    with relying_on("ipykernel and IPython can be imported without debugpy and jedi"):
        script = """
internals.import_lean_kernel()
from ipykernel.debugger import _is_debugpy_available
from IPython.core.completer import JEDI_INSTALLED
print(_is_debugpy_available, JEDI_INSTALLED)"""
        assert printed_by(script) == "False False"


def test_babel_reads_its_table_of_locales_again_when_it_needs_it():
    with relying_on("babel.core keeps that table in _global_data, and loads it while that is None"):
        script = """
from babel import Locale, core
Locale("en", "GB").plural_form
was_kept = len(core._global_data) > 0
internals.drop_table_of_locales()
print(was_kept, Locale.parse("und_PL").language)"""
        assert printed_by(script) == "True pl"


def test_ipyleaflet_does_without_numpy():
    with relying_on("ipyleaflet makes a map without numpy"):
        script = """
internals.import_map_without_numpy()
sys.modules["ipyleaflet"].Map()
print("numpy" in sys.modules)"""
        assert printed_by(script) == "False"


@pytest.fixture(scope="module")
def kernel():
    """What is so in a real kernel, initialised as a forked one is."""
    script = """
import json, logging
internals.import_lean_kernel()
import ipywidgets
from ipykernel.kernelapp import IPKernelApp
internals.import_default_extensions()
loaded = {*sys.modules}
app = IPKernelApp.instance()
app.initialize([internals.adopt_kernels()])
found = {
    "late": [name for name in {*sys.modules} - loaded if name.startswith("IPython.extensions")],
    "early": "IPython.extensions.storemagic" in loaded and "storemagic" in app.default_extensions,
    "watches": app.poller is not None and app.parent_handle == os.getpid(),
    "polls_debugger": app.kernel.has_trait("debugpy_stream") and app.kernel.debugpy_stream is not None,
    "targets_before": [*app.kernel.comm_manager.targets],
}
internals.silence_false_alarms(app)
internals.let_pages_ask_for_widgets(app)
found["targets"] = [*app.kernel.comm_manager.targets]
found["warnings"] = []
catcher = logging.Handler()
catcher.emit = lambda record: found["warnings"].append(record.getMessage())
for log in (logging.getLogger(), app.kernel.comm_manager.log):
    log.addHandler(catcher)
app.kernel.comm_manager.get_comm("unopened")"""
    with relying_on("an IPKernelApp can be initialised, and then has kernel.comm_manager and a poller"):
        return found_by(script)


def test_a_kernel_loads_no_extension_that_was_not_imported_for_it(kernel):
    with relying_on("storemagic is IPython's one default extension"):
        assert (kernel["early"], kernel["late"]) == (True, [])


def test_a_kernel_watches_the_parent_that_it_is_told_of(kernel):
    with relying_on("ipykernel watches the process that IPKernelApp.parent_handle names"):
        assert kernel["watches"]


def test_jupyter_tells_a_kernel_its_parent():
    with relying_on(f"jupyter_client's launcher sets {internals.PARENT_VARIABLE}"):
        command = [sys.executable, "-c", f"import os; os.environ[{internals.PARENT_VARIABLE!r}]"]
        assert launch_kernel(command, env={}).wait(60) == 0


def test_a_kernel_says_idle_and_never_busy():
    with relying_on("a kernel says both through _publish_status"):
        assert 'self._publish_status("busy"' in inspect.getsource(Kernel)
        kernel = Kernel(session=Mock(Session, key=b""))
        internals.skip_busy_notices(Mock(kernel=kernel))
        for status in ("busy", "idle"):
            kernel._publish_status(status, "shell", parent={"header": {}})
        assert [call.args[2] for call in kernel.session.send.call_args_list] == [{"execution_state": "idle"}]


def test_a_kernel_whose_messages_are_not_followed_counts_as_idle():
    with relying_on("stop_watching_activity closes the stream, and a socket waits on execution_state"):
        pool, kernel = AsyncMappingKernelManager(), Mock(execution_state="starting")
        pool._kernels["id"], stream = kernel, kernel._activity_stream
        stream.socket.closed = False
        internals.stop_following_messages(pool, "id")
        assert stream.close.called and kernel.execution_state == "idle"
        assert 'execution_state == "starting"' in inspect.getsource(ZMQChannelsWebsocketConnection.nudge)


def test_the_false_alarms_are_raised_where_they_are_silenced(kernel):
    with relying_on("a comm that is not yet open is reported to the logger called Comm"):
        assert kernel["warnings"] == []
    with relying_on("a kernel polls its debugger through the trait debugpy_stream"):
        assert kernel["polls_debugger"]
    with relying_on("ipykernel's words for an interrupt on Windows"):
        assert "Interrupt message not supported" in inspect.getsource(Kernel)


def test_a_kernel_has_no_widget_target_but_the_one_that_it_is_given(kernel):
    with relying_on("ipywidgets registers no comm target in a kernel that is made after it is imported"):
        assert (kernel["targets_before"], kernel["targets"]) == ([], ["jupyter.widget.control"])


@pytest.fixture(scope="module")
def published():
    """What is so in a real kernel that has been made ready for a teacher's notebook."""
    script = """
import json
internals.import_map_without_numpy()
import ipywidgets
from ipykernel.kernelapp import IPKernelApp
app = IPKernelApp.instance()
app.initialize([])
shell, found = app.shell, {"errors": [], "broadcast": [], "displayed": [], "clicks": []}

internals.give_numpy_back()
import branca.utilities, traittypes
found["numpy"] = [traittypes.Array().default_value.item(), branca.utilities.write_png([[0, 1]])[1:4].decode()]

def place(error):
    return getattr(error, "filename", None) or error.__traceback__.tb_next.tb_frame.f_code.co_filename
internals.name_cells({"1 / 0": "first", "1 +": "second"}.get)
internals.divert_tracebacks(lambda error: found["errors"].append([type(error).__name__, place(error)]))
send = app.session.send
def spy(socket, kind, content=None, *rest, **options):
    if kind == "error":
        found["broadcast"].append(content)
    return send(socket, kind, content, *rest, **options)
app.session.send = spy
shell.run_cell("1 / 0")
shell.run_cell("1 +")

internals.display_publisher().register_hook(lambda message: found["displayed"].append(message["msg_type"]))
shell.run_cell("import IPython.display as d; d.clear_output(); d.display(1, display_id=True).update(2)")

def tell(widget, buffers=(), **data):
    widget.comm.handle_msg({"content": {"data": {"method": internals.INPUT, **data}}, "buffers": buffers})
before = ipywidgets.Text()
internals.screen_input(lambda _, state: {"value": bytes(state["value"]).decode()}, lambda *_: True)
after, button = ipywidgets.Text(), ipywidgets.Button()
button.on_click(lambda _: found["clicks"].append(1))
for text in (before, after):
    tell(text, [b"new"], state={}, buffer_paths=[["value"]])
tell(button, event={"event": "click"})
found["values"] = [before.value, after.value]"""
    with relying_on("the shell's compile, showtraceback and display_pub, and Widget._handle_msg"):
        return found_by(script)


def test_libraries_that_found_no_numpy_get_it_back(published):
    with relying_on("branca and traittypes keep numpy as a module's `np`"):
        assert published["numpy"] == [0, "PNG"]


def test_a_failure_is_reported_under_its_cells_name_and_broadcast_bare(published):
    with relying_on("IPython names a cell by compile.get_code_name, and shows errors by two methods"):
        assert published["errors"] == [["ZeroDivisionError", "first"], ["SyntaxError", "second"]]
        assert published["broadcast"] == [{"ename": "Exception", "evalue": "", "traceback": []}] * 2


def test_a_hook_is_given_every_kind_of_display(published):
    with relying_on("display_pub.register_hook"):
        assert published["displayed"] == ["clear_output", "display_data", "update_display_data"]


def test_input_reaches_only_a_widget_that_screens_it(published):
    with relying_on("Widget._handle_msg ignores a method that it does not know, and _put_buffers"):
        assert (published["values"], published["clicks"]) == (["", "new"], [1])


def test_a_trait_can_be_tried_without_being_set():
    slider, day = ipywidgets.IntSlider(max=5), {"year": 2030, "month": 0, "date": 2}
    with relying_on("TraitType._validate runs a widget's validators too, and from_json reads a page's form"):
        assert (internals.try_trait(slider, "value", 9), slider.value) == ((9, 5), 0)
        assert str(internals.try_trait(ipywidgets.DatePicker(), "value", day)[1]) == "2030-01-02"


def test_a_kernels_death_reaches_the_hook(tmp_path):
    class Manager(internals.DeathHook, AsyncMappingKernelManager):
        def kernel_died(self, kernel_id):
            died.set_result(kernel_id)

    class Doomed(OwnPythonKernelSpecs):
        def get_kernel_spec(self, kernel_name):
            return KernelSpec(argv=[sys.executable, "-c", "pass"], interrupt_mode="message")

    async def start_and_lose_one():
        nonlocal died
        died = asyncio.Future()
        manager = Manager(kernel_spec_manager=Doomed(), connection_dir=str(tmp_path))
        manager.config.KernelRestarter.update(restart_limit=0, time_to_dead=0.1)
        kernel_id = await manager.start_kernel(kernel_name=KERNEL_NAME)
        try:
            assert await asyncio.wait_for(died, 30) == kernel_id
        finally:
            await manager.shutdown_all(now=True)

    died = None
    with relying_on("MappingKernelManager calls _handle_kernel_died(kernel_id)"):
        asyncio.run(start_and_lose_one())


def test_a_kernel_is_launched_by_the_provisioner_that_the_hook_names(tmp_path):
    class Launched(Exception):
        pass

    class Provisioner(LocalProvisioner):
        async def launch_kernel(self, cmd, **kwargs):
            raise Launched(cmd[-1], {"env", "cwd"} <= {*kwargs})

    class Manager(internals.ProvisionerHook, ServerKernelManager):
        provisioner_class = Provisioner

    async def start():
        manager = Manager(kernel_spec_manager=OwnPythonKernelSpecs(), connection_file=str(file))
        try:
            await manager.start_kernel(kernel_id="one", cwd=str(tmp_path))
        except Launched as launched:
            assert isinstance(manager.ready.exception(), Launched)
            return launched.args
        await manager.shutdown_kernel(now=True)
        return None

    file = tmp_path.resolve() / "connection.json"
    with relying_on("KernelManager calls _async_pre_start_kernel, and keeps a provisioner that is set"):
        assert asyncio.run(start()) == (str(file), True)


def test_a_provisioner_ends_a_process_that_it_is_handed():
    async def end(pid):
        provisioner = LocalProvisioner()
        internals.hand_over_process(provisioner, pid, ForkedProcess(pid))
        assert provisioner.has_process and await provisioner.poll() is None
        await provisioner.terminate()
        await asyncio.wait_for(provisioner.wait(), 30)

    with (
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process,
        relying_on("LocalProvisioner.process needs only poll, wait, send_signal and the three streams"),
    ):
        asyncio.run(end(process.pid))
        assert process.wait(30) == -signal.SIGTERM


@pytest.fixture
def message():
    return Session().msg("comm_msg", {"comm_id": "stage"}, parent={"msg_id": "asked"})


def test_a_binary_frame_is_read_as_a_dictionary(message):
    with relying_on("deserialize_binary_message, and a frame that begins with its number of parts"):
        frame = framing.serialize_binary_message({**message, "channel": "shell", "buffers": [b"piece"]})
        read = internals.read_binary_frame(frame)
        assert (read["channel"], read["content"], read["buffers"]) == (
            "shell",
            message["content"],
            [b"piece"],
        )
        assert int.from_bytes(frame[:4], "big") == 2


def test_a_v1_frame_is_read_as_it_was_written(message):
    with relying_on("serialize_msg_to_ws_v1 and its inverse, and a frame that begins with its count"):
        frame = internals.write_v1_frame(Session(), message, "iopub")
        channel, header, content, buffers = internals.read_v1_frame(frame)
        assert (channel, json.loads(header)["msg_type"], buffers) == ("iopub", "comm_msg", [])
        assert json.loads(content) == message["content"]
        assert int.from_bytes(frame[:8], "little") == 6


def test_a_kernels_message_is_read_from_the_wire(message):
    with relying_on("a connection hands each message from its kernel, unread, to handle_outgoing_message"):
        connect = inspect.getsource(ZMQChannelsWebsocketConnection.connect)
        assert "on_recv_stream(self.handle_outgoing_message)" in connect
    with relying_on("a message on the wire is signature, header, parent, metadata, content"):
        session = Session()
        parts = internals.read_from_kernel(session, session.serialize(message, ident=b"page"))
        header, parent, content = map(json.loads, parts)
        assert (header["msg_type"], parent["msg_id"], content) == ("comm_msg", "asked", message["content"])


def test_a_connection_keeps_its_streams_by_channel():
    kernel = ServerKernelManager()
    for channel in ("shell", "iopub", "control", "stdin"):
        setattr(kernel, f"connect_{channel}", Mock())
    with relying_on("ZMQChannelsWebsocketConnection.channels is empty at first, and then has 'shell'"):
        connection = ZMQChannelsWebsocketConnection(parent=kernel)
        assert internals.shell_stream(connection) is None
        connection.create_stream()
        assert internals.shell_stream(connection) is kernel.connect_shell.return_value


@pytest.fixture
def voila(monkeypatch, tmp_path):
    """Made and set up, but not serving."""
    monkeypatch.setenv("JUPYTER_PATH", "")
    with closing(listen(0)) as listener:
        with relying_on("Voilà needs only a voila_configuration and setup_template_dirs() to be set up"):
            app = Dashboard(listener, open_browser=False)
        app.connection_dir = str(tmp_path)
        yield app


def test_voila_finds_our_template_without_being_initialised(voila):
    with relying_on("Voilà's setup_template_dirs() finds a template through JUPYTER_PATH"):
        internals.set_up_voila(voila)
        assert Path(voila.template_paths[0]).name == "geoplay"
    with relying_on("Voilà's init_settings() keeps the templates under voila_jinja2_env"):
        assert "geoplay is full" in internals.page_template(voila.init_settings(), "full.html").render(
            base_url="/", **notices.wording()
        )


def test_voila_chooses_a_loop_policy_only_on_windows(voila):
    with relying_on("Voila._init_asyncio_patch() takes the selector policy on Windows"):
        policy = asyncio.get_event_loop_policy()
        internals.choose_event_loop_policy(voila)
        assert asyncio.get_event_loop_policy() is policy
        assert "WindowsSelectorEventLoopPolicy" in inspect.getsource(voila._init_asyncio_patch)


def test_voila_can_leave_the_token_to_the_identity_provider(voila):
    with relying_on("Voilà's init_settings() empties the identity provider's token, but for auto_token"):
        assert voila.init_settings()["identity_provider"].token == ""
        internals.leave_token_to_identity_provider(voila)
        assert voila.init_settings()["identity_provider"].token


@pytest.mark.parametrize("is_own", [False, True])
def test_voila_renders_the_head_of_a_page_before_it_waits_for_the_kernel(voila, tmp_path, is_own):
    own = (runnable(OwnNotebook(tmp_path / "mine.ipynb", "Mine", [])), tmp_path) if is_own else None

    async def until_the_kernel_is_wanted():
        request = HTTPServerRequest(start_line=RequestStartLine("GET", "/", "HTTP/1.0"), connection=Mock())
        application = Application(**voila.init_settings())
        handler = VoilaHandler(application, request, **internals.rendering_options(voila))
        kernel, head = asyncio.Future(), ""
        kernel.set_exception(ProcessLookupError())
        try:
            async for html in internals.render_notebook(handler, "home.ipynb", "one", kernel, own):
                head += html
        except ProcessLookupError:
            return head

    with relying_on("VoilaHandler's attributes, get_page_config, and NotebookRenderer's generator"):
        head = asyncio.run(until_the_kernel_is_wanted())
        assert 'id="gp-loading"' in head
    with relying_on("NotebookRenderer.load_notebook and its resources"):
        assert ("<title>Mine<" in head, "Back to the games" in head) == (is_own, is_own)


def test_voilas_word_of_a_failed_cell_is_dropped_and_of_a_dead_kernel_made_short(caplog):
    with relying_on("NotebookRenderer logs nbclient's exceptions, with the cell as the one argument"):
        assert 'executing cell: %r", input_cell' in inspect.getsource(NotebookRenderer)
        log = internals.cell_log("a.ipynb")
        for error in (CellExecutionError("", "", ""), DeadKernelError(), DeadKernelError()):
            log.error("%r", {"id": "cell-2"}, exc_info=error)
        assert [line[:24] for line in caplog.messages if "cell" in line] == ["a.ipynb, cell 2: Python "]


def test_voila_says_where_its_scripts_and_extensions_are():
    with relying_on("voila.paths.collect_static_paths leads to voila.js"):
        assert any((folder / "voila.js").is_file() for folder in internals.voila_script_folders())
    with relying_on("voila.utils.get_voila_labextensions_path leads to Voilà's widget manager"):
        folders = internals.voila_extension_folders()
        assert any(Path(folder, "@voila-dashboards/widgets-manager8").is_dir() for folder in folders)


@pytest.mark.parametrize(
    "word",
    [
        "jupyterapp",
        "widgetManager",
        "voila_finish",
        "rendered_cells",
        "Kernel connection disconnected",
        "jp-OutputArea-output",
        "vnd.jupyter.stdout",
    ],
)
def test_voilas_scripts_have_the_names_that_our_page_uses(word):
    scripts = (script for folder in internals.voila_script_folders() for script in folder.glob("*.js"))
    assert any(word.encode() in script.read_bytes() for script in scripts), (
        f"geoplay/server/static relies on {word!r} in Voilà's scripts, and it has gone"
    )


def test_a_hub_checks_xsrf_through_the_hook():
    # The hub's patch would outlast a test in this process.
    script = """
from unittest.mock import Mock
from jupyterhub.services.auth import HubOAuth
from jupyterhub.singleuser.extension import JupyterHubIdentityProvider
from tornado.httputil import HTTPServerRequest, RequestStartLine
from tornado.web import Application, HTTPError, RequestHandler
import asyncio

class Auth(internals.XsrfHook, HubOAuth):
    def needs_xsrf_token(self, handler):
        return handler.request.path == "/guarded"

async def status(path):
    provider = JupyterHubIdentityProvider(hub_auth=Auth(api_token="unused"))
    request = HTTPServerRequest(start_line=RequestStartLine("POST", path, "HTTP/1.0"), connection=Mock())
    handler = RequestHandler(Application(cookie_secret="s"), request)
    await provider.get_user(handler)
    try:
        handler.check_xsrf_cookie()
    except HTTPError as refusal:
        return refusal.status_code

print(asyncio.run(status("/guarded")), asyncio.run(status("/open")))"""
    with relying_on("JupyterHub's identity provider routes a handler's check_xsrf_cookie to HubOAuth's"):
        assert printed_by(script) == "403 None"
