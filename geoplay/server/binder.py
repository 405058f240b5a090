"""Writing a repository's two Binder links, and its README's badge, from where git says that it lives."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

BINDER = "https://mybinder.org"
#: Binder's own names for the hosts that it knows. It clones from any other by address.
PROVIDERS = {"github.com": "gh", "gitlab.com": "gl"}
SCP_STYLE = re.compile(r"(?:[^/]*@)?(?P<host>[^/:@]+):(?!//)(?P<path>.+)")
START, END = "<!-- binder -->", "<!-- /binder -->"


class NoLinks(Exception):
    """The message is for the person who typed the command. It never quotes a remote's address."""


@dataclass(frozen=True)
class Links:
    dashboard: str
    lab: str

    @property
    def markdown(self) -> str:
        badge = f"![Play on Binder]({BINDER}/badge_logo.svg)"
        return f"[{badge}]({self.dashboard}) Play with nothing to install, or [open JupyterLab]({self.lab})."


def public_address(remote: str) -> tuple[str, str, str]:
    """The scheme, host and path at which anybody can clone it: no account, password or token."""
    scp = SCP_STYLE.fullmatch(remote)
    try:
        parts = urlsplit(f"ssh://{scp['host']}/{scp['path']}" if scp else remote)
        # SSH's port is not the web's.
        port = f":{parts.port}" if parts.port and parts.scheme in ("http", "https") else ""
    except ValueError:
        raise NoLinks("The remote's address cannot be read.") from None
    host, path = parts.hostname or "", parts.path.strip("/")
    # An @ that is left in the path is the end of a password that had a slash in it.
    if parts.scheme == "file" or not re.fullmatch(r"[\w-]+(\.[\w-]+)+", host) or not path or "@" in path:
        raise NoLinks("The remote is not at an address that Binder can reach.")
    return "http" if parts.scheme == "http" else "https", host + port, path


def links_for(remote: str) -> Links:
    scheme, host, path = public_address(remote)
    name = path.removesuffix(".git")
    match PROVIDERS.get(re.sub(r"^(www|ssh|altssh)\.|:\d+$", "", host)):
        case "gh" if name.count("/") == 1:
            spec = f"gh/{quote(name)}"
        case "gl" if "/" in name:
            spec = f"gl/{quote(name, safe='')}"
        case None:
            spec = f"git/{quote(f'{scheme}://{host}/{path}', safe='')}"
        case _:
            raise NoLinks("The remote's address does not name an owner and a repository.")
    launch = f"{BINDER}/v2/{spec}/HEAD?urlpath="
    return Links(f"{launch}geoplay", f"{launch}lab/tree/notebooks")


def _git(folder: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, encoding="utf-8")
    except OSError:
        raise NoLinks("git is not installed.") from None
    return "" if done.returncode else done.stdout.strip()


def remote_address(root: Path, wanted: str | None) -> str:
    """`wanted` is a remote's name, or an address."""
    if wanted and ":" in wanted:
        return wanted
    names = _git(root, "remote").split()
    name = wanted or (names[0] if len(names) == 1 else "origin")
    if name not in names:
        raise NoLinks(
            f"Choose one of these remotes: {', '.join(names)}." if names else "git has no remote here."
        )
    return _git(root, "remote", "get-url", "--", name)


def repository(folder: Path) -> Path:
    found = (each for each in [folder, *folder.parents] if (each / "binder" / "postBuild").is_file())
    if root := next(found, None):
        return root
    raise NoLinks("This folder is not in a clone of geoplay: it has no binder/postBuild.")


def write_links(root: Path, links: Links) -> None:
    (root / "binder" / "launch-link.txt").write_bytes(f"{links.dashboard}\n".encode())
    (root / "binder" / "lab-link.txt").write_bytes(f"{links.lab}\n".encode())
    readme = root / "README.md"
    text = readme.read_bytes().decode(errors="surrogateescape") if readme.exists() else ""
    readme.write_bytes(with_badge(text, links).encode(errors="surrogateescape"))


def with_badge(readme: str, links: Links) -> str:
    """Between the two marks. A README that has none gets them under its title."""
    newline = "\r\n" if "\r\n" in readme else "\n"
    block = newline.join([START, links.markdown, END])
    if marked := re.search(f"{START}(?:(?!{START}).)*?{END}", readme, re.S):
        return readme[: marked.start()] + block + readme[marked.end() :]
    title = re.match(r"#.*\n(\r?\n)?", readme)
    at = title.end() if title else 0
    return readme[:at] + block + 2 * newline + readme[at:]
