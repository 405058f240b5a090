"""A plain file server, with a built site under a path of its own. It says nothing special of any file."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PATH = "/school/7b/games/"


@dataclass
class Host:
    """A test may change `folder`, as a new release does, and `is_down`."""

    folder: Path
    origin: str = ""
    is_down: bool = False
    #: The address of each request, and the files that were sent whole.
    asked: list[str] = field(default_factory=list)
    sent: list[Path] = field(default_factory=list)

    @property
    def url(self) -> str:
        return self.origin + PATH


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    host = Host(folder)

    class Files(SimpleHTTPRequestHandler):
        def handle_one_request(self) -> None:
            if host.is_down:
                self.close_connection = True
            else:
                super().handle_one_request()

        def translate_path(self, path: str) -> str:
            host.asked.append(path)
            self.directory = str(host.folder)
            return super().translate_path(path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/none")

        def copyfile(self, source, output) -> None:
            host.sent.append(Path(source.name))
            super().copyfile(source, output)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.handle_error = lambda *_: None  # A page that closes cuts its downloads off.
        host.origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
