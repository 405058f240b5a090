"""Getting kernels from the fork server, in a way that Jupyter takes for starting a process."""

import asyncio
import json
import sys
from contextlib import suppress
from subprocess import PIPE
from typing import Any

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from geoplay.server import internals

# Windows has no fork, and macOS's own libraries are not safe after one.
CAN_FORK = sys.platform == "linux"


class ForkServer:
    """Started when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._one_at_a_time = asyncio.Lock()

    async def fork(self, connection_file: str, env: dict[str, str], cwd: str) -> int:
        async with self._one_at_a_time:
            if self._process is None or self._process.returncode is not None:
                command = [sys.executable, "-P", "-m", "geoplay.server.kernels.fork_server"]
                # In a session of its own, Ctrl-C does not reach it before the server has ended the kernels.
                self._process = await asyncio.create_subprocess_exec(
                    *command, stdin=PIPE, stdout=PIPE, env=env, cwd=cwd, start_new_session=True
                )
            assert self._process.stdin and self._process.stdout
            order = {"connection": connection_file, "visitor": env["GEOPLAY_VISITOR"]}
            self._process.stdin.write(json.dumps(order).encode() + b"\n")
            if answer := await self._process.stdout.readline():
                return int(answer)
            raise RuntimeError(f"The kernels' fork server ended with status {await self._process.wait()}")

    async def close(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()


class ForkedProcess:
    """As much of `Popen` as Jupyter uses. psutil makes sure that the id still names the same process."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        with suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    wait = poll

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)


class ForkProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        kernel: Any = self.parent
        pid = await kernel.parent.fork_server.fork(cmd[-1], kwargs["env"], kwargs["cwd"])
        internals.hand_over_process(self, pid, ForkedProcess(pid))
        return self.connection_info


class ForkedKernelManager(internals.ProvisionerHook, ServerKernelManager):
    provisioner_class = ForkProvisioner
