import socket
import struct
from ipaddress import IPv4Address
from types import SimpleNamespace

import pytest

from geoplay.server.web import lan, routers
from geoplay.server.web.port import EVERYWHERE

WIFI, VIRTUALBOX = "192.168.1.20", "192.168.56.1"
LINUX_TABLE = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t0001A8C0\t00000000\t0001\t0\t0\t600\t00FFFFFF\t0\t0\t0
"""
NETSTAT_TABLE = """\
Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#17            UCSg                utun3
default            10.0.0.1           UGScg                 en5
default            192.168.1.1        UGScIg                en0
127                127.0.0.1          UCS                   lo0
"""


def windows_row(destination, mask, router, metric):
    to, among, by = (IPv4Address(address).packed for address in (destination, mask, router))
    return to + among + bytes(4) + by + struct.pack("<10i", 7, 4, 3, 0, 0, metric, -1, -1, -1, -1)


WINDOWS_TABLE = (
    struct.pack("<I", 3)
    + windows_row("0.0.0.0", "0.0.0.0", "192.168.1.1", 50)
    + windows_row("192.168.56.0", "255.255.255.0", VIRTUALBOX, 1)
    + windows_row("0.0.0.0", "0.0.0.0", "10.0.0.1", 25)
    + bytes(60)
)


@pytest.mark.parametrize(
    ("read", "table"),
    [
        (routers.in_linux_table, LINUX_TABLE),
        (routers.in_netstat_table, NETSTAT_TABLE),
        (routers.in_windows_table, WINDOWS_TABLE),
    ],
    ids=["linux", "macos", "windows"],
)
def test_default_routes_are_read_in_the_systems_own_order(read, table):
    assert list(map(str, read(table))) == ["10.0.0.1", "192.168.1.1"]


def offered(monkeypatch, adapters, gateways):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=at, netmask="255.255.255.0")]
        for name, at in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(
        lan, "psutil", SimpleNamespace(net_if_addrs=lambda: entries, net_if_stats=lambda: states)
    )
    monkeypatch.setattr(lan, "default_routers", lambda: list(map(IPv4Address, gateways)))
    return [url.removeprefix("http://").removesuffix(":80/") for url in lan.urls(EVERYWHERE, 80)]


@pytest.mark.parametrize(
    ("adapters", "gateways"),
    [
        ({"Ethernet 2": VIRTUALBOX, "Wi-Fi": WIFI}, ["192.168.1.1"]),
        ({"Ethernet 2": VIRTUALBOX, "vEthernet (External)": WIFI}, ["192.168.1.1"]),
        ({"Ethernet": "10.0.0.9", "Wi-Fi": WIFI}, ["192.168.1.1", "10.0.0.1"]),
        ({"tun0": "10.8.0.2", "wlan0": WIFI}, ["10.8.0.1", "192.168.1.1"]),
    ],
)
def test_the_adapter_with_the_default_route_is_offered_first_unless_it_is_a_vpns(
    monkeypatch, adapters, gateways
):
    assert offered(monkeypatch, adapters, gateways) == list(reversed(adapters.values()))


def test_without_a_default_route_a_real_adapter_is_offered_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "Ethernet 2": "169.254.3.4",
        "vEthernet (WSL)": "172.20.0.1",
        "unplugged": "10.0.0.9",
        "Wi-Fi": WIFI,
    }
    assert offered(monkeypatch, adapters, []) == [WIFI, "172.20.0.1", "169.254.3.4"]


@pytest.mark.parametrize(("encoding", "drawn"), [("utf-8", True), ("cp437", True), ("cp1252", False)])
def test_the_qr_code_is_drawn_wherever_the_terminal_can_spell_it(encoding, drawn):
    text = lan.invitation(["http://192.168.1.20:8866/"], encoding).encode(encoding).decode(encoding)
    assert ("█" in text, "\x1b" in text, "open http://192.168.1.20:8866/" in text) == (drawn, False, True)
