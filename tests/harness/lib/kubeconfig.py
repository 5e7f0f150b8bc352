"""Reads a kubeconfig for the harness's own clients."""

import base64
import http.client
import json
import socket
import ssl
import subprocess
import tempfile
import urllib.parse

REQUEST_TIMEOUT_S = 5


def client_tls(authority: str, certificate: str, key: str) -> ssl.SSLContext:
    """Each is PEM in base64, as kubeconfigs and Secrets have it."""
    tls = ssl.create_default_context(cadata=base64.b64decode(authority).decode())
    with tempfile.NamedTemporaryFile() as pair:
        pair.write(base64.b64decode(certificate) + b"\n" + base64.b64decode(key))
        pair.flush()
        tls.load_cert_chain(pair.name)
    return tls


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
        self.tls = client_tls(cluster["certificate-authority-data"], user["client-certificate-data"], user["client-key-data"])

    def request(self, method: str, path: str, body: object = None) -> tuple[int, bytes]:
        """Sends one request on a new connection, with no retry."""
        with (
            socket.create_connection(self.address, REQUEST_TIMEOUT_S) as plain,
            self.tls.wrap_socket(plain, server_hostname=self.tls_name) as secure,
        ):
            secure.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection = http.client.HTTPConnection(self.netloc)
            connection.sock = secure
            connection.request(method, path, json.dumps(body) if body else None, {"Content-Type": "application/json"})
            response = connection.getresponse()
            return response.status, response.read()
