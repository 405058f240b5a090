"""How other devices find this computer: its addresses, and a QR code of one."""

import io
import socket
from ipaddress import IPv4Interface

import psutil
import segno

from geoplay.server.web.port import EVERYWHERE, LOOPBACK
from geoplay.server.web.routers import default_routers

#: How the names begin of adapters that lead to containers, virtual machines and VPNs.
VIRTUAL = ("br", "docker", "tailscale", "tap", "tun", "utun", "veth", "virbr", "virtualbox", "vm", "wg")


def own_addresses() -> list[str]:
    """The likeliest to reach a classroom comes first. They are read from the adapters: nothing is sent."""
    up = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    found = [
        (name, IPv4Interface((entry.address, entry.netmask or 32)))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    routers = default_routers()

    def unlikeliness(adapter: tuple[str, IPv4Interface]) -> tuple[int, ...]:
        name, address = adapter
        routes = [rank for rank, router in enumerate(routers) if router in address.network]
        # A VPN takes a default route too, and a better one than the Wi-Fi's.
        virtual = name.lower().startswith(VIRTUAL)
        return not routes, address.is_link_local, virtual, min(routes, default=0), not address.is_private

    return [str(address.ip) for _, address in sorted(found, key=unlikeliness) if not address.is_loopback]


def urls(ip: str, port: int) -> list[str]:
    """Where a server that listens there is found."""
    addresses = (own_addresses() or [LOOPBACK]) if ip == EVERYWHERE else [ip]
    return [f"http://{address}:{port}/" for address in addresses]


def invitation(urls: list[str], encoding: str) -> str:
    """What to print, for a terminal with this encoding."""
    first, *others = urls
    # Half blocks without colour codes, which every Windows console font has.
    segno.make(first, micro=False).terminal(picture := io.StringIO(), compact=True, border=2)
    drawable = "▀▄█".encode(encoding, "ignore").decode(encoding) == "▀▄█"
    lines = [picture.getvalue().rstrip("\n")] if drawable else []
    lines.append(f"On other devices, open {first}")
    if others:
        lines.append(f"If they cannot reach it, try {' or '.join(others)} and give that address to --lan.")
    return "\n".join(lines)
