"""A stand-in for a push service and the browsers behind it, on loopback.

It checks each request against RFC 8030 and RFC 8292, and decrypts it as RFC 8291 describes.
"""

import json
import re
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def b64(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def unb64(text):
    return urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Push(NamedTuple):
    payload: dict
    headers: dict
    signed_by: str
    claims: dict


class Device:
    """One browser's subscription. `answer` is the status and headers that its service gives."""

    def __init__(self, origin):
        self.origin, self.path = origin, f"/push/{secrets.token_hex(8)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": origin + self.path,
            "expirationTime": None,
            "keys": {"p256dh": b64(self._point), "auth": b64(self._auth)},
        }
        self.requests, self.answer = [], (201, {})
        self.answering = threading.Event()  # Clear it, and the service hangs.
        self.answering.set()

    @property
    def pushes(self):
        return [self._open(*request) for request in list(self.requests)]

    @property
    def kinds(self):
        return [push.payload["kind"] for push in self.pushes]

    def _open(self, headers, body):
        assert headers["ttl"].isdecimal()
        assert headers["urgency"] in ("very-low", "low", "normal", "high")
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"], re.ASCII)
        assert headers["content-encoding"] == "aes128gcm"
        assert len(body) <= 4096
        return Push(self._decrypt(body), headers, *self._verify(headers["authorization"]))

    def _verify(self, authorization):
        token, key = re.fullmatch(r"vapid t=(.+), ?k=(.+)", authorization).groups()
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(unb64(signature)[n : n + 32]) for n in (0, 32))
        _public_key(unb64(key)).verify(
            encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
        )
        claims = json.loads(unb64(signed.partition(".")[2]))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 86400
        return key, claims

    def _decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, record, None).rpartition(b"\2")[0])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        device.requests.append(({k.lower(): v for k, v in self.headers.items()}, body))
        device.answering.wait()
        status, headers = device.answer
        if status:  # Otherwise it hangs up.
            self.send_response(status)
            for name, value in {"Content-Length": "0", **headers}.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.devices = f"http://127.0.0.1:{self.server_port}", {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        for device in self.devices.values():
            device.answering.set()
        self.shutdown()
        self.server_close()

    def device(self):
        device = Device(self.origin)
        self.devices[device.path] = device
        return device
