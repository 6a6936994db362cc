"""The private key that signs new events."""

import getpass
import logging
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cryptography.exceptions import InvalidTag, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from platformdirs import user_config_path

from threshcli import files
from threshcli.errors import InputError
from threshcli.ledger import git, signers, sshsig

KEY_VARIABLE = "THRESHCLI_SIGNING_KEY"
PASSPHRASE_VARIABLE = "THRESHCLI_KEY_PASSPHRASE"
_log = logging.getLogger("threshcli")


class Key(NamedTuple):
    private: Ed25519PrivateKey
    given: bool  # by option or variable, rather than made by threshcli

    @property
    def public(self) -> str:
        return sshsig.key_text(self.private.public_key().public_bytes_raw())

    @property
    def line(self) -> str:
        """The allowed_signers line that enrols this key."""
        return signers.line(git.user_email() or _login_name(), self.public)


def _login_name() -> str:
    with suppress(KeyError, OSError):  # a container's user may have no name
        return getpass.getuser()
    return ""


def load_key(path: Path | None) -> Key:
    """The key at `path`, or else the variable's, or else the user's own, made on first use.

    Raises InputError if it cannot be read or opened.
    """
    if path is None and (text := os.environ.get(KEY_VARIABLE, "").strip()):
        return Key(_parse(os.fsencode(text), KEY_VARIABLE), given=True)
    source = path or _own_key()
    return Key(_parse(files.read_limited(source, 1 << 16) or b"", str(source)), path is not None)


def _own_key() -> Path:
    remedy = f"Give a key with --key or {KEY_VARIABLE}."
    path = Path()
    with suppress(RuntimeError):
        path = user_config_path("threshcli", appauthor=False) / "signing_key"
    if not path.is_absolute():
        raise InputError("There is no home folder to keep a signing key in.", remedy)
    with files.explained("make a signing key at", path, remedy):
        if not path.exists():
            from filelock import FileLock

            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock")):
                if not path.exists():  # a parallel job may have made it meanwhile
                    text = Ed25519PrivateKey.generate().private_bytes(
                        serialization.Encoding.PEM,
                        serialization.PrivateFormat.OpenSSH,
                        serialization.NoEncryption(),
                    )
                    files.write(path, text, mode=0o600)
    return path


def _parse(text: bytes, source: str) -> Ed25519PrivateKey:
    _log.info("Signing key: %s", source)
    key = None
    try:
        key = serialization.load_ssh_private_key(text, None)
    except (TypeError, ValueError, UnsupportedAlgorithm) as error:
        if "cipher" in str(error).lower():
            raise InputError(
                f"{source} is encrypted with a cipher that is not supported.",
                "Encrypt it again with: ssh-keygen -p -Z aes256-ctr -f FILE",
            ) from None
        if "password" in str(error).lower():
            key = _decrypted(text, source)
    if not isinstance(key, Ed25519PrivateKey):
        raise InputError(
            f"{source} is not an OpenSSH Ed25519 private key.",
            "Make one with: ssh-keygen -t ed25519 -f FILE",
        )
    return key


def _decrypted(text: bytes, source: str) -> serialization.SSHPrivateKeyTypes:
    passphrase = _passphrase(source)
    try:
        return serialization.load_ssh_private_key(text, passphrase)
    except (TypeError, ValueError, InvalidTag):
        raise InputError(f"That passphrase does not open {source}.", "Try again.") from None


def _passphrase(source: str) -> bytes:
    if passphrase := os.environ.get(PASSPHRASE_VARIABLE):
        return os.fsencode(passphrase)
    if not sys.stderr.isatty():
        raise InputError(
            f"{source} is protected by a passphrase.",
            f"Run this in a terminal, or put the passphrase in {PASSPHRASE_VARIABLE}.",
        )
    return getpass.getpass(f"Passphrase for {source}: ").encode()
