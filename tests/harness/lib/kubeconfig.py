"""Reads a kubeconfig for the harness's own clients."""

import base64
import json
import ssl
import subprocess
import tempfile
import urllib.parse


class Endpoint:
    """The API server of a kubeconfig's current context, and its client certificate."""

    def __init__(self, kubeconfig: str) -> None:
        view = ["kubectl", "--kubeconfig", kubeconfig, "config", "view", "--flatten", "--minify", "-o", "json"]
        config = json.loads(subprocess.check_output(view))
        cluster, user = config["clusters"][0]["cluster"], config["users"][0]["user"]
        url = urllib.parse.urlsplit(cluster["server"])
        self.netloc: str = url.netloc
        self.address: tuple[str, int] = (url.hostname, url.port or 443)
        self.tls_name: str = cluster.get("tls-server-name", url.hostname)
        self.tls = ssl.create_default_context(cadata=base64.b64decode(cluster["certificate-authority-data"]).decode())
        with tempfile.NamedTemporaryFile() as pair:
            pair.write(b"\n".join(base64.b64decode(user[f"client-{part}-data"]) for part in ("certificate", "key")))
            pair.flush()
            self.tls.load_cert_chain(pair.name)
