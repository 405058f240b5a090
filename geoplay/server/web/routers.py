"""The routers that this computer's default routes lead to. They are read from its table: nothing is sent."""

import ctypes
import re
import struct
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path

#: Destination, mask, next hop and metric, of the fourteen fields of Windows's MIB_IPFORWARDROW.
WINDOWS_ROW = struct.Struct("<II4x4s20xI16x")


def in_linux_table(table: str) -> list[IPv4Address]:
    rows = [line.split() for line in table.splitlines()[1:]]
    defaults = sorted((int(row[6]), int(row[2], 16)) for row in rows if row[1] == row[7] == "00000000")
    return [IPv4Address(router.to_bytes(4, sys.byteorder)) for _, router in defaults]


def in_netstat_table(table: str) -> list[IPv4Address]:
    return [IPv4Address(router) for router in re.findall(r"^default +(\d+(?:\.\d+){3}) ", table, re.M)]


def in_windows_table(table: bytes) -> list[IPv4Address]:
    rows = WINDOWS_ROW.iter_unpack(table[4:][: int.from_bytes(table[:4], "little") * WINDOWS_ROW.size])
    defaults = sorted(
        (metric, router) for destination, mask, router, metric in rows if destination == mask == 0
    )
    return [IPv4Address(router) for _, router in defaults]


def default_routers() -> list[IPv4Address]:
    """The one that the system prefers comes first. None is known if the table cannot be read."""
    try:
        if sys.platform == "win32":
            read, size = ctypes.windll.iphlpapi.GetIpForwardTable, ctypes.c_ulong()
            read(None, ctypes.byref(size), False)
            table = ctypes.create_string_buffer(size.value)
            return [] if read(table, ctypes.byref(size), False) else in_windows_table(table.raw)
        if sys.platform == "linux":
            return in_linux_table(Path("/proc/net/route").read_text(errors="replace"))
        netstat = ["netstat", "-rn", "-f", "inet"]
        return in_netstat_table(subprocess.check_output(netstat, text=True, errors="replace", timeout=5))
    except (OSError, ValueError, subprocess.SubprocessError):
        return []
