"""A real cache server on loopback, with the configuration that the manual gives."""

import os
import shutil
import socket
import subprocess
import time

PASSWORD = "not-for-any-log"

MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    {folders}
    server {{
        listen 127.0.0.1:{port};
        root store;
        include bazel-cache.conf;
    }}
}}
"""


class NginxCache:
    def __init__(self, program, checkout, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"
        self.store, self.log, self.netrc = folder / "store", folder / "access.log", folder / "netrc"
        self.store.mkdir(parents=True)
        kinds = ("client_body", "fastcgi", "proxy", "scgi", "uwsgi")
        folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(MAIN.format(folders=folders, port=self.port))
        shutil.copy(checkout / "examples/remote_cache/bazel-cache.conf", folder)
        (folder / "writers.htpasswd").write_text(f"ci:{{PLAIN}}{PASSWORD}\n")
        self.netrc.write_text(f"machine 127.0.0.1 login ci password {PASSWORD}\n")
        options = ["-p", folder, "-c", folder / "nginx.conf", "-e", folder / "error.log"]
        self.process = subprocess.Popen([program, *options])
        while not (folder / "nginx.pid").exists():
            assert self.process.poll() is None, "nginx did not start"
            time.sleep(0.05)

    def variables(self, trusted=False):
        credentials = {"NETRC": self.netrc if trusted else os.devnull}
        return {"TORCHKILN_REMOTE_CACHE": self.address, "no_proxy": "127.0.0.1"} | credentials

    def blobs(self):
        return list(self.store.glob("cas/*"))

    def kill(self):
        self.process.kill()
        self.process.wait()
