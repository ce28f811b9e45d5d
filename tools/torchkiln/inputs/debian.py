"""Debian's archive, through apt or a mirror that the user names."""

import functools
import shlex
import shutil
import urllib.parse
from pathlib import Path

from torchkiln.errors import UserError
from torchkiln.inputs import transport
from torchkiln.inputs.model import Pin, Request

MIRROR_VARIABLE = "TORCHKILN_DEBIAN_MIRROR"

_APT_HELPER = Path("/usr/lib/apt/apt-helper")
_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
_TARBALL_MARKS = {"debian-source": ".orig.tar.", "debian-packaging": ".debian.tar."}


def _apt_mirror() -> str:
    if shutil.which("apt-get"):
        targets = transport.run_client(
            ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
        )
        for uri in targets.stdout.split():
            if uri.endswith("/debian/"):
                return uri.rstrip("/")
    raise UserError(
        "the sources come from Debian's archive, and this machine's apt knows no Debian mirror. "
        f"Set {MIRROR_VARIABLE} to the address of one (the folder that holds pool/)."
    )


def download(pin: Pin, destination: Path) -> None:
    if mirror := transport.mirror_setting(MIRROR_VARIABLE):
        transport.download_from_mirror(mirror, pin.path, destination)
        return
    # apt's downloader brings the site's proxy and credentials with it.
    url = f"{_apt_mirror()}/{urllib.parse.quote(pin.path)}"
    result = transport.run_client(
        [_APT_HELPER, "-o", "APT::Sandbox::User=root", "download-file", url, destination]
    )
    if result.returncode:
        raise transport.classify(result.stderr, destination, missing=[" 404 ", " 410 "])


@functools.cache
def private_apt(suite: str, scratch: Path) -> Path:
    """Sets apt up for `suite` without touching the machine's own state. Returns its settings."""
    if not shutil.which("apt-get") or not _KEYRING.exists():
        raise UserError(
            "pinning a Debian input needs the packages apt and debian-archive-keyring. "
            "Install them, or run `torchkiln lock` on a Debian machine."
        )
    mirror = transport.mirror_setting(MIRROR_VARIABLE) or _apt_mirror()
    state = scratch / suite
    for folder in ("lists/partial", "cache/archives/partial", "empty"):
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    (state / "sources.list").write_text(
        "".join(
            f"{kind} [signed-by={_KEYRING} arch=amd64] {mirror} {suite} main contrib\n"
            for kind in ("deb", "deb-src")
        )
    )
    settings = {
        "Dir::State::Lists": state / "lists",
        "Dir::State::status": state / "status",
        "Dir::Cache": state / "cache",
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": state / "empty",
        "Acquire::Languages": "none",
        "APT::Sandbox::User": "root",
    }
    config = state / "apt.conf"
    config.write_text("".join(f'{key} "{value}";\n' for key, value in settings.items()))
    run_apt(config, "update", "--error-on=any")
    return config


def run_apt(config: Path, *arguments: str) -> str:
    result = transport.run_client(["apt-get", "-c", config, "-qq", *arguments])
    if result.returncode:
        raise UserError(f"apt-get {arguments[0]} failed: {transport.last_lines(result.stderr)}")
    return result.stdout


def parse_uris(listing: str, registry: str) -> list[Pin]:
    """The pins in the output of `apt-get --print-uris`."""
    pins = []
    for line in listing.splitlines():
        if not line.startswith("'"):
            continue
        url, _, _, digest = shlex.split(line)
        path = urllib.parse.unquote(url[url.rindex("/pool/") + 1 :])
        mark = _TARBALL_MARKS.get(registry, ".deb")
        stem, found, rest = path.rpartition("/")[2].partition(mark)
        if found and not rest.endswith(".asc"):
            name, version = stem.split("_")[:2]
            pins.append(Pin(name, version, path, digest.removeprefix("SHA256:")))
    return pins


def resolve(request: Request, scratch: Path) -> list[Pin]:
    verb = "download" if request.registry == "debian-binary" else "source"
    listing = run_apt(private_apt(request.suite, scratch), verb, "--print-uris", *request.packages)
    return parse_uris(listing, request.registry)
