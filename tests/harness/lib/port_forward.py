"""Opens a port-forward to Karmada's API server, so that the requests in it can meet faults too.

The proxy plays the kubelet. nghttpx, with the API server's own certificate, turns HTTP/2 into plain requests. They go on
to the pod as Karmada's admin, so this workstation needs a route to the pods.
"""

import asyncio
import base64
import contextlib
import hashlib
import json
import pathlib
import re
import struct
import subprocess
import tempfile
from collections.abc import AsyncIterator
from typing import Any

from lib.faults import Campaign, Proxy, Request, first_of
from lib.kubeconfig import Endpoint, client_tls

PORT = 5443
TO_API_SERVER = re.compile(rf"(/api/v1/namespaces/[^/]+)/pods/(karmada-apiserver-[^/]+)/portforward\?.*{PORT}")
# From RFC 6455.
ACCEPT_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
BINARY, CLOSE = 2, 8


class Opener:
    def __init__(self, campaign: Campaign, host: Endpoint) -> None:
        self.campaign, self.host = campaign, host

    async def read(self, path: str) -> Any:
        return json.loads((await asyncio.to_thread(self.host.request, "GET", path))[1])

    async def __call__(self, request: Request, client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> bool:
        if not (found := TO_API_SERVER.match(request.target)):
            return False
        paths = [f"pods/{found[2]}", "secrets/karmada-apiserver-cert", "secrets/karmada-admin-config"]
        pod, serving, admin = await asyncio.gather(*(self.read(f"{found[1]}/{path}") for path in paths))
        # Another installer's API server has other keys.
        if "karmadm/workload" not in pod["metadata"].get("labels", {}) or "data" not in serving or "data" not in admin:
            return False
        tls = client_tls(*(admin["data"][key] for key in ("ca.crt", "tls.crt", "tls.key")))
        name = f"karmada-apiserver-internal.{pod['metadata']['namespace']}.svc"
        proxy = Proxy(self.campaign, "karmada", (pod["status"]["podIP"], PORT), tls, name)
        async with gateway(serving["data"], await proxy.listen()) as (server, to_server):
            accept(request, to_client)
            await first_of(unwrap(client, to_server), wrap(server, to_client), until_closed(proxy.address))
        return True


async def until_closed(address: tuple[str, int]) -> None:
    """A real port-forward ends with its pod, and the client then looks for another."""
    with contextlib.suppress(OSError):
        while True:
            _, probe = await asyncio.wait_for(asyncio.open_connection(*address), 1)
            probe.close()
            await asyncio.sleep(0.2)


@contextlib.asynccontextmanager
async def gateway(secret: dict[str, str], backend: int) -> AsyncIterator[tuple[asyncio.StreamReader, asyncio.StreamWriter]]:
    with tempfile.TemporaryDirectory() as name:
        key, certificate, socket = (pathlib.Path(name, file) for file in ("tls.key", "tls.crt", "socket"))
        for file in key, certificate:
            file.write_bytes(base64.b64decode(secret[file.name]))
        options = ["--conf=/dev/null", "--single-process", "--no-ocsp", "--backend-connections-per-host=100"]
        command = ["nghttpx", *options, f"--frontend=unix:{socket}", f"--backend=127.0.0.1,{backend}", str(key), str(certificate)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                while not socket.exists() and process.poll() is None:
                    await asyncio.sleep(0.005)
                yield await asyncio.open_unix_connection(socket)
            finally:
                process.kill()


def accept(request: Request, to_client: asyncio.StreamWriter) -> None:
    digest = hashlib.sha1((request.headers["Sec-WebSocket-Key"] + ACCEPT_SUFFIX).encode()).digest()
    to_client.write(
        b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Protocol: v4.channel.k8s.io\r\nSec-WebSocket-Accept: " + base64.b64encode(digest) + b"\r\n\r\n"
    )
    # The channels for data and for errors each begin with their port.
    for channel in 0, 1:
        to_client.write(frame(struct.pack("<BH", channel, PORT)))


def frame(payload: bytes) -> bytes:
    length = bytes([len(payload)]) if len(payload) < 126 else struct.pack("!BH", 126, len(payload))
    return bytes([0x80 | BINARY]) + length + payload


async def wrap(server: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
    with contextlib.suppress(OSError):
        while data := await server.read(1 << 15):
            to_client.write(frame(b"\0" + data))
            await to_client.drain()


async def unwrap(client: asyncio.StreamReader, to_server: asyncio.StreamWriter) -> None:
    with contextlib.suppress(OSError, EOFError):
        while True:
            kind, length = await client.readexactly(2)
            length &= 0x7F
            if length >= 126:
                length = int.from_bytes(await client.readexactly(2 if length == 126 else 8))
            mask = (await client.readexactly(4)) * (length // 4 + 1)
            payload = (int.from_bytes(await client.readexactly(length)) ^ int.from_bytes(mask[:length])).to_bytes(length)
            if kind & 0xF == CLOSE:
                return
            if kind & 0xF == BINARY:
                to_server.write(payload[1:])
