"""Taking a port on this machine, or saying plainly why not."""

import errno
import socket

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


class PortUnavailable(Exception):
    """The message is written for the person who typed the command."""


def listen(port: int, address: str = LOOPBACK) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise PortUnavailable(
                f"{address} is not an address of this computer. Try --lan alone."
            ) from error
        if error.errno == errno.EADDRINUSE:
            reason = f"Port {port} is already in use. Is geoplay running in another window?"
        else:
            reason = f"Port {port} cannot be used: {error.strerror}."
        raise PortUnavailable(f"{reason}\nChoose another with --port N, or any with --port 0.") from error
    listener.setblocking(False)
    return listener
