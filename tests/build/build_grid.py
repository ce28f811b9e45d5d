"""BuildGrid on loopback, with workers that have glibc, a shell and coreutils and nothing else."""

import os
import socket
import subprocess
import time

from torchkiln.inputs import debian, unpack

# Later releases need PostgreSQL.
SERVER = "buildgrid==0.2.53"
WORKER_PACKAGES = ["bash", "buildbox", "coreutils"]

WORKER = """
export PATH=/usr/bin BUILDBOX_STAGER=copy-or-link
buildbox-casd --cas-remote="$1" --bind=unix:/tmp/casd --quota-high=8G /tmp/cache &
until [ -S /tmp/casd ]; do sleep 0.1; done
exec buildbox-worker --bots-remote="$1" --cas-remote=unix:/tmp/casd \\
    --buildbox-run=/usr/bin/buildbox-run-hosttools --log-level=info "$2"
"""


def unpack_worker(folder):
    """Unpacks today's packages of sid. Pins of so many would vanish within days."""
    apt, root = debian.private_apt("sid", folder / "apt"), folder / "root"
    debian.run_apt(apt, "install", "--download-only", "--no-install-recommends", *WORKER_PACKAGES)
    for package in sorted(folder.glob("apt/**/*.deb")):
        unpack.unpack(package, root)
    (root / "usr/bin/sh").symlink_to("bash")
    return root


class BuildGrid:
    def __init__(self, checkout, folder, bwrap, run):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.folder, self.bwrap, self.processes = folder, bwrap, []
        self.config = checkout / "examples/remote_execution/buildgrid.yml"
        self.worker_root = unpack_worker(folder)
        run("python3", "-m", "venv", folder / "venv")
        run(folder / "venv/bin/pip", "install", "--no-compile", SERVER)

    def start(self, workers):
        server = self._spawn("server", self.folder / "venv/bin/bgd", "server", "start", self.config)
        while not self._listens():
            assert server.poll() is None, self.log("server")
            time.sleep(0.2)
        for name in workers:
            (self.folder / name).mkdir()
            mounts = ["--ro-bind", self.worker_root, "/", "--bind", self.folder / name, "/tmp"]
            mounts += ["--proc", "/proc", "--dev", "/dev"]
            options = ["--unshare-all", "--share-net", "--die-with-parent", "--clearenv"]
            shell = ["/usr/bin/sh", "-c", WORKER, "worker"]
            address = f"http://127.0.0.1:{self.port}"
            self._spawn(name, self.bwrap, *options, *mounts, *shell, address, name)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def stop(self):
        for process in self.processes:
            process.kill()
            process.wait()

    def _listens(self):
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0

    def _spawn(self, name, *command):
        variables = os.environ | {"BUILDGRID_PORT": str(self.port)}
        with (self.folder / f"{name}.log").open("w") as log:
            self.processes.append(
                subprocess.Popen(command, cwd=self.folder, env=variables, stdout=log, stderr=log)
            )
        return self.processes[-1]
