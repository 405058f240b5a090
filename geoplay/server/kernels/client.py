"""The client through which Voilà runs a notebook."""

from contextlib import suppress
from queue import Empty

from jupyter_client.asynchronous.client import AsyncKernelClient

RETRY_SECONDS = 0.2


class PromptClient(AsyncKernelClient):
    """Jupyter's own, once it has heard the kernel, listens on for a fifth of a second of silence."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """The pool has had the kernel's answer already. What is left is to hear its broadcasts."""
        while await self.is_alive():
            self.kernel_info()
            with suppress(Empty):
                await self.get_iopub_msg(timeout=RETRY_SECONDS)
                return
        raise RuntimeError("The kernel died before it could run the notebook.")
