"""Serve the local network, for a class."""

import io
import socket

import segno


def local_address() -> str:
    """This computer's address on its network."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # This sends nothing. It only makes the system pick the interface that leads outward.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        raise ValueError("this computer is on no network, so there is none to share with") from None


def announcement(host: str, port: int) -> str:
    address = f"http://{host}:{port}"
    if host in ("127.0.0.1", "localhost"):
        return f"somviz is running at {address} (Ctrl+C stops it)"
    segno.make_qr(address).terminal(code := io.StringIO())
    return (
        f"{code.getvalue()}\nsomviz is shared at {address}\nAnyone on your network can open it, "
        "with no password and no encryption. Ctrl+C stops it."
    )
