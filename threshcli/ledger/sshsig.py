"""OpenSSH signatures (PROTOCOL.sshsig) as the last line of a text file."""

import base64
import hashlib
from contextlib import suppress

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

NAMESPACE = "threshcli"
ALGORITHM = "ssh-ed25519"
TRAILER = b"# sshsig: "


def _strings(*parts: bytes) -> bytes:
    return b"".join(len(part).to_bytes(4, "big") + part for part in parts)


_SCOPE = _strings(NAMESPACE.encode(), b"", b"sha512")
_START = b"SSHSIG" + (1).to_bytes(4, "big")
_KEY_ENDS = len(_START + _strings(_strings(ALGORITHM.encode(), bytes(32))))


def _message(body: bytes) -> bytes:
    return b"SSHSIG" + _SCOPE + _strings(hashlib.sha512(body).digest())


def _trailer(public: bytes, signature: bytes) -> bytes:
    key, signed = (_strings(_strings(ALGORITHM.encode(), part)) for part in (public, signature))
    return TRAILER + base64.b64encode(_START + key + _SCOPE + signed) + b"\n"


def key_text(public: bytes) -> str:
    """A public key as `allowed_signers` spells it."""
    return base64.b64encode(_strings(ALGORITHM.encode(), public)).decode()


def is_key_text(text: str) -> bool:
    with suppress(ValueError):
        public = base64.b64decode(text)[-32:]
        return len(public) == 32 and key_text(public) == text
    return False


def fingerprint(key: str) -> str:
    """As `ssh-keygen -l` prints it."""
    digest = hashlib.sha256(base64.b64decode(key)).digest()
    return "SHA256:" + base64.b64encode(digest).decode().rstrip("=")


def sign(body: bytes, key: Ed25519PrivateKey) -> bytes:
    return body + _trailer(key.public_key().public_bytes_raw(), key.sign(_message(body)))


def signed_by(document: bytes) -> str | None:
    """The key that signed the document, or None if anything about it is off."""
    start = document.rfind(b"\n", 0, len(document) - 1) + 1
    body, trailer = document[:start], document[start:]
    with suppress(ValueError, InvalidSignature):
        blob = base64.b64decode(trailer.removeprefix(TRAILER))
        public, signature = blob[_KEY_ENDS - 32 : _KEY_ENDS], blob[-64:]
        # Every other byte is fixed, so rebuilding the line checks all of its framing.
        if trailer == _trailer(public, signature):
            Ed25519PublicKey.from_public_bytes(public).verify(signature, _message(body))
            return key_text(public)
    return None
