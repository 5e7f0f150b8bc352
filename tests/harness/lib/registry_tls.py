"""A certificate from the CA of `registry start`."""

import ssl
import subprocess
import tempfile
from pathlib import Path

CA = Path.home() / "registry.crt"


def server_tls(address: str) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.TemporaryDirectory() as folder:
        request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out crt -subj /CN=registry"
        request += f" -addext subjectAltName=IP:{address} -addext basicConstraints=CA:FALSE"
        issuer = ["-CA", str(CA), "-CAkey", str(CA.with_suffix(".key"))]
        subprocess.run(request.split() + issuer, cwd=folder, check=True, capture_output=True)
        context.load_cert_chain(f"{folder}/crt", f"{folder}/key")
    return context
