"""Starting a kernel before it is asked for, and freeing it once its page has gone."""

import asyncio
import json
import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from traitlets import Float

from geoplay.school.visitor import Visitor
from geoplay.server import internals
from geoplay.server.kernels.forking import ForkServer
from geoplay.server.kernels.open_files import OPEN_FILES
from geoplay.server.kernels.slots import PageSlots
from geoplay.store.store import default_url

KERNEL_NAME = "python3"
#: How long a teacher's notebook may run on after its page has gone. One of its cells may never end.
RUNAWAY_SECONDS = 5


class OwnPythonKernelSpecs(KernelSpecManager):
    """The only kernel on offer is the Python that runs the server, whatever else is installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            # -P keeps the notebooks' folder from shadowing a module.
            argv=[sys.executable, "-P", "-m", "geoplay.server.kernels.kernel", "-f", "{connection_file}"],
            display_name="geoplay",
            language="python",
            # Stopping interrupts first, and a signal would make a starting kernel print a traceback.
            interrupt_mode="message",
        )

    def get_all_specs(self) -> dict[str, Any]:
        return {KERNEL_NAME: {"resource_dir": "", "spec": self.get_kernel_spec(KERNEL_NAME).to_dict()}}


class KernelNotStarted(Exception):
    """The kernel died as it started, or was no longer wanted when its turn came."""


@dataclass
class PooledKernel:
    """One kernel, from its turn in the queue to its end."""

    started: "asyncio.Task[Any]"
    rendered: asyncio.Event = field(default_factory=asyncio.Event)
    #: Closes its page's socket, once it has one.
    hang_up: Callable[[], None] | None = None
    #: Whether it runs a teacher's notebook, whose stock widgets the page may use.
    takes_input: bool = False


class KernelPool(internals.DeathHook, AsyncMappingKernelManager):
    """Keeps one spare kernel that suits any notebook.

    Voilà's own preheating keeps one for each notebook, so its cost grows with every mode.
    """

    refill_delay = Float(2, help="Seconds that a loading page has the processor before a new spare starts.")
    abandoned_seconds = Float(help="How long a kernel waits for its page to connect.", config=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)  # type: ignore[no-untyped-call]
        self.slots = PageSlots()
        self.context.set(zmq.MAX_SOCKETS, min(OPEN_FILES, int(self.context.get(zmq.SOCKET_LIMIT))))
        self.fork_server = ForkServer()
        # Thirty kernels that start together are all late. In a queue, the first play at once.
        self._starting = asyncio.Semaphore(os.cpu_count() or 1)
        self._pooled: dict[str, PooledKernel] = {}
        self._endings: set[asyncio.Task[None]] = set()
        self._spare: str | None = None
        self._refill: asyncio.TimerHandle | None = None
        self._closed = False

    def warm_up(self) -> None:
        if self._spare is None and not self._closed:
            self._spare = self._begin(str(uuid4()))
            self._pooled[self._spare].rendered.set()

    @asynccontextmanager
    async def hand_out(
        self, visitor: Visitor, *, local: bool, takes_input: bool = False
    ) -> AsyncIterator[tuple[str, "asyncio.Task[Any]"]]:
        """A kernel's id, and the kernel once it has started, to run a notebook in.

        Raises `ServerFull`, or `KernelNotStarted` once the server is stopping.
        """
        await self._drop_dead_spare()
        if self._closed:
            raise KernelNotStarted
        kernel_id = self._spare or str(uuid4())
        if displaced := self.slots.take(visitor, kernel_id, local=local):
            self.free(displaced)
        pooled = self._pooled[self._spare or self._begin(kernel_id)]
        loop = asyncio.get_running_loop()
        self._cancel_refill()
        self._spare, self._refill = None, loop.call_later(self.refill_delay, self.warm_up)
        pooled.rendered.clear()
        pooled.takes_input = takes_input
        try:
            self._visitor_file(kernel_id).write_text(json.dumps(asdict(visitor)), encoding="utf-8")
            yield kernel_id, pooled.started
        except BaseException:
            self.free(kernel_id)
            raise
        finally:
            pooled.rendered.set()
        loop.call_later(self.abandoned_seconds, self._free_if_abandoned, kernel_id)

    def attach(self, kernel_id: str, hang_up: Callable[[], None]) -> bool:
        """Give a kernel its one socket. False if it has one, or is not ready for one."""
        pooled = self._pooled[kernel_id]
        if pooled.hang_up or not pooled.rendered.is_set():
            return False
        pooled.hang_up = hang_up
        return True

    def takes_input(self, kernel_id: str) -> bool:
        return self._pooled[kernel_id].takes_input

    def free(self, kernel_id: str) -> None:
        self.slots.leave(kernel_id)
        if kernel_id == self._spare:
            self._spare = None
        if pooled := self._pooled.pop(kernel_id, None):
            ending = asyncio.create_task(self._end(kernel_id, pooled))
            self._endings.add(ending)
            ending.add_done_callback(self._endings.discard)

    def kernel_died(self, kernel_id: str) -> None:
        self.free(kernel_id)

    async def close(self) -> None:
        self._closed = True
        self._cancel_refill()
        for kernel_id in list(self._pooled):
            self.free(kernel_id)
        await asyncio.gather(*self._endings, return_exceptions=True)
        await self.fork_server.close()

    async def _drop_dead_spare(self) -> None:
        if (spare := self._spare) and (started := self._pooled[spare].started).done():
            alive = not started.exception() and await started.result().is_alive()
            if not alive:
                self.free(spare)

    def _begin(self, kernel_id: str) -> str:
        self._pooled[kernel_id] = PooledKernel(asyncio.create_task(self._launch(kernel_id)))
        return kernel_id

    async def _launch(self, kernel_id: str) -> Any:
        async with self._starting:
            if kernel_id not in self._pooled:
                raise KernelNotStarted
            env = self._environment(kernel_id)
            await self.start_kernel(kernel_id=kernel_id, kernel_name=KERNEL_NAME, path=ApiPath(""), env=env)
            kernel: Any = self.get_kernel(kernel_id)
            answered = asyncio.Event()
            with closing(kernel.connect_shell()) as shell:
                shell.on_recv(lambda _: answered.set())
                kernel.session.send(shell, "kernel_info_request")
                while not answered.is_set():
                    if kernel_id not in self._pooled or not await kernel.is_alive():
                        raise KernelNotStarted
                    with suppress(TimeoutError):
                        await asyncio.wait_for(answered.wait(), 1)
            internals.stop_following_messages(self, kernel_id)
            return kernel

    def _environment(self, kernel_id: str) -> dict[str, str]:
        return {
            **os.environ,
            "GEOPLAY_VISITOR": str(self._visitor_file(kernel_id)),
            # A kernel works in the notebooks' folder, where a relative path would name another file.
            "GEOPLAY_DB": default_url(),
            # The user's IPython start-up files are not run.
            "IPYTHONDIR": str(Path(self.connection_dir, "ipython")),
            # Where numpy is imported, it would start a thread for every core.
            "OPENBLAS_NUM_THREADS": "1",
        }

    def _visitor_file(self, kernel_id: str) -> Path:
        """The file that tells a kernel whom it serves."""
        return Path(self.connection_dir, f"visitor-{kernel_id}.json")

    async def _end(self, kernel_id: str, pooled: PooledKernel) -> None:
        if pooled.hang_up:
            pooled.hang_up()
        if pooled.takes_input:
            await self._stop_runaway(pooled)
        await pooled.rendered.wait()
        try:
            with suppress(KernelNotStarted):
                await pooled.started
        finally:
            if kernel_id in self:
                await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]
            self._visitor_file(kernel_id).unlink(missing_ok=True)

    async def _stop_runaway(self, pooled: PooledKernel) -> None:
        try:
            await asyncio.wait_for(pooled.rendered.wait(), RUNAWAY_SECONDS)
        except TimeoutError:
            with suppress(KernelNotStarted, OSError):
                await (await pooled.started).provisioner.kill()

    def _free_if_abandoned(self, kernel_id: str) -> None:
        if kernel_id in self._pooled and self._pooled[kernel_id].hang_up is None:
            self.free(kernel_id)

    def _cancel_refill(self) -> None:
        if self._refill:
            self._refill.cancel()
