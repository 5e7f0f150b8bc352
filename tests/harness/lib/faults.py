"""An HTTP/1.1 proxy that lets each request meet a fault on its first try."""

import asyncio
import contextlib
import dataclasses
import http.client
import io
import json
import random
import re
import ssl
from collections.abc import Awaitable, Callable

FAULTS = ["kill", "drop", "lose", "429", "500", "409", "expire", "cut"]
REASONS = {409: "Conflict", 410: "Expired", 429: "TooManyRequests", 500: "InternalError"}
# A tunnel is encrypted, so the places in it are counted in bytes: a handshake, the first reads, roles, CRDs, a snapshot.
MARKS = [1 << shift for shift in range(10, 22, 2)]
# What differs between two runs that send the same request: the namespace, ids, times, pods' names and a list's position.
RANDOM = re.compile(
    r"/namespaces/[^/?]*|-[0-9a-f]{8}\b(-[a-z0-9]{5})?|-[a-z0-9]{8,10}-[a-z0-9]{5}\b|\d{8}T\d{6}Z"
    r"|(resourceVersion|continue|uploadId)=[^&]*|command=\d+"
)


@dataclasses.dataclass
class Request:
    method: str
    target: str
    headers: http.client.HTTPMessage
    body: bytes

    @classmethod
    async def read(cls, reader: asyncio.StreamReader) -> "Request":
        method, target, _ = (await reader.readline()).decode().split()
        headers = http.client.parse_headers(io.BytesIO(await reader.readuntil(b"\r\n\r\n")))
        return cls(method, target, headers, await reader.readexactly(int(headers.get("Content-Length", 0))))

    def is_tunnel(self) -> bool:
        return "Upgrade" in self.headers

    def is_write(self) -> bool:
        return self.method not in ("GET", "HEAD") and not re.search("dryRun=|reviews", self.target)

    def faults(self) -> list[str]:
        of_writes = ["kill", "lose", "409"] if self.is_write() else []
        return ["drop", "429", "500", *of_writes, *(["expire"] if "watch=true" in self.target else [])]

    def name(self) -> str:
        """The same in each run that sends it. The record is written several times, and each counts."""
        name = f"{self.method} {RANDOM.sub('', self.target)}"
        if "-record?" not in self.target or not self.body:
            return name
        record = json.loads(json.loads(self.body)["data"]["record.json"])
        done = record["operation"] and len(record["operation"]["done"])
        return f"{name} {record['state']} {record['revision']['release']['version']} {record['site']['hasData']} {done}"

    def encoded(self) -> bytes:
        closing = "" if self.is_tunnel() else "Connection: close\r\n"
        fields = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        return f"{self.method} {self.target} HTTP/1.1\r\n{fields}{closing}\r\n".encode() + self.body


class Campaign:
    """Decides which request meets which fault. Its journal lists those that have met theirs."""

    def __init__(self, faults: list[str], share: float, seed: str, journal: str) -> None:
        self.faults, self.share, self.seed = faults, share, seed
        self.journal = open(journal, "a+", encoding="utf-8", buffering=1)
        self.journal.seek(0)
        self.met = {line.rstrip().split(" ", 1)[1] for line in self.journal}
        # Once a kill is due nothing else gets through, so that each write is the last in one run.
        self.is_doomed = False
        self.must_kill = asyncio.Event()

    def fault_for(self, name: str, possible: list[str]) -> str | None:
        faults = [fault for fault in possible if fault in self.faults]
        dice = random.Random(f"{self.seed} {name}")
        if not faults or name in self.met or self.is_doomed or dice.random() >= self.share:
            return None
        fault = dice.choice(faults)
        self.met.add(name)
        self.is_doomed = fault == "kill"
        print(fault, name, file=self.journal)
        return fault


# Serves a tunnel in the server's place, if it says so.
Diversion = Callable[[Request, asyncio.StreamReader, asyncio.StreamWriter], Awaitable[bool]]


@dataclasses.dataclass
class Proxy:
    campaign: Campaign
    label: str
    address: tuple[str, int]
    tls: ssl.SSLContext | None = None
    tls_name: str | None = None
    diversion: Diversion | None = None

    async def listen(self) -> int:
        server = await asyncio.start_server(self.serve, "127.0.0.1", 0)
        return int(server.sockets[0].getsockname()[1])

    async def serve(self, client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        with contextlib.closing(to_client), contextlib.suppress(OSError, EOFError, ValueError, asyncio.CancelledError):
            request = await Request.read(client)
            if self.campaign.is_doomed:
                await asyncio.Future()
            name = f"{self.label} {request.name()}"
            match fault := self.campaign.fault_for(name, request.faults()):
                case "drop":
                    pass
                case "409" | "429" | "500" | "expire":
                    to_client.write(refusal(410 if fault == "expire" else int(fault)))
                case _ if self.diversion and await self.diversion(request, client, to_client):
                    pass
                case _:
                    await self.forward(request, name, fault, client, to_client)

    async def forward(
        self, request: Request, name: str, fault: str | None, client: asyncio.StreamReader, to_client: asyncio.StreamWriter
    ) -> None:
        server, to_server = await asyncio.open_connection(*self.address, ssl=self.tls, server_hostname=self.tls_name)
        carried = 0

        def fault_after(count: int) -> str | None:
            nonlocal carried
            carried += count
            passed = (mark for mark in MARKS if carried - count < mark <= carried and request.is_tunnel())
            return next(filter(None, (self.campaign.fault_for(f"{name} byte {at}", ["kill", "cut"]) for at in passed)), None)

        with contextlib.closing(to_server):
            to_server.write(request.encoded())
            if fault:
                await server.read()
            else:
                fault = await first_of(pump(client, to_server, fault_after), pump(server, to_client, fault_after))
            if fault == "kill":
                self.campaign.must_kill.set()
                await asyncio.Future()


def refusal(code: int) -> bytes:
    status = {"kind": "Status", "status": "Failure", "code": code, "reason": REASONS[code], "message": "injected"}
    body = json.dumps({"type": "ERROR", "object": status} if code == 410 else status)
    head = f"HTTP/1.1 {200 if code == 410 else code} X\r\nConnection: close\r\nContent-Type: application/json"
    return f"{head}\r\nContent-Length: {len(body) + 1}\r\n\r\n{body}\n".encode()


async def first_of(*work: Awaitable[str | None]) -> str | None:
    ended, running = await asyncio.wait(map(asyncio.ensure_future, work), return_when=asyncio.FIRST_COMPLETED)
    for each in running:
        each.cancel()
    return next(filter(None, (each.result() for each in ended)), None)


async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter, fault_after: Callable[[int], str | None]) -> str | None:
    """Copies until the source ends, or until a fault is due."""
    with contextlib.suppress(OSError):
        while data := await source.read(1 << 16):
            sink.write(data)
            await sink.drain()
            if fault := fault_after(len(data)):
                return fault
    return None
