"""Whom a ledger trusts: OpenSSH's allowed_signers format."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from threshcli import files
from threshcli.errors import InputError
from threshcli.ledger.sshsig import ALGORITHM, NAMESPACE, is_key_text

FILE = "allowed_signers"
Signers = dict[str, str]  # from a public key to its holder's name

# A line with any other option, such as an expiry date, is not understood and so trusts nobody.
_LINE = re.compile(
    r'[ \t]*("[^"]+"|[^\s#"]+)[ \t]+(?:(?i:namespaces)="([^"]*)"[ \t]+)?'
    rf"{ALGORITHM}[ \t]+(\S+)(?:[ \t\r].*)?"
)
_PUBLIC_KEY = re.compile(rf"\s*{ALGORITHM}\s+(\S+)\s*(.*)")


def parse(text: str) -> Signers:
    """The Ed25519 keys that may sign in threshcli's namespace."""
    signers: Signers = {}
    # As in OpenSSH, only a line feed ends a line, and so a comment.
    for match in filter(None, map(_LINE.fullmatch, text.split("\n"))):
        name, namespaces, key = match.groups("*")
        patterns = namespaces.split(",")
        matched = [p for p in patterns if fnmatchcase(NAMESPACE, p.removeprefix("!"))]
        if matched and not any(p.startswith("!") for p in matched) and is_key_text(key):
            signers.setdefault(key, name.strip('"'))
    return signers


def read(path: Path) -> Signers:
    with files.explained("read", path):
        return parse(path.read_bytes().decode("utf-8-sig", errors="replace"))


def line(name: str, key: str) -> str:
    return f'{plain_name(name)} namespaces="{NAMESPACE}" {ALGORITHM} {key}'


def plain_name(name: str) -> str:
    return re.sub(r"[^\w@.+-]+", "-", name).strip("-") or "signer"


def parse_one(text: str) -> tuple[str, str]:
    """The name and key in a line of `key show`, or in the text of a .pub file."""
    public = _PUBLIC_KEY.fullmatch(text.strip())
    found = parse(line(public[2], public[1]) if public else text.strip())
    if len(found) != 1 or len(text.strip().splitlines()) != 1:
        raise InputError(
            "That is not one Ed25519 public key.",
            "Give the line that `threshcli key show` prints for its holder, in single quotes.",
        )
    [(key, name)] = found.items()
    return name, key
