"""A folder with its own home and keys, in which tests run threshcli."""

import contextlib
import io
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from threshcli.cli.app import run

ROOT = Path(__file__).parent.parent
YOUDEN = ("--maximize", "youden")


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Workspace:
    def __init__(self, root):
        self.dir, self.home = Path(root, "work"), Path(root, "home")
        self.dir.mkdir(parents=True)
        self.home.mkdir()
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("THRESHCLI_", "XDG_"))}
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.env = kept | {"HOME": str(self.home), "PATH": path, "LOGNAME": "analyst"}
        self.env.pop("CI", None)

    @contextlib.contextmanager
    def entered(self):
        with contextlib.chdir(self.dir), mock.patch.dict(os.environ, self.env, clear=True):
            yield

    def attempt(self, *arguments, stdin=b""):
        """Run the command within this process, which is much quicker than starting one."""
        given = io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin)
        out, err = io.BytesIO(), io.BytesIO()
        streams = [io.TextIOWrapper(raw, "utf-8", write_through=True) for raw in (given, out, err)]
        patched = dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))
        with self.entered(), mock.patch.multiple(sys, **patched):
            code = run([str(argument) for argument in arguments])
        result = Result(code, out.getvalue().decode(), err.getvalue().decode())
        assert "Traceback" not in result.err, result.err
        if 2 <= code <= 5:
            assert not result.out and result.err, "a refusal gives its cause and no result"
        return result

    def run(self, *arguments, code=0, stdin=b""):
        result = self.attempt(*arguments, stdin=stdin)
        assert result.code == code, result.err
        return result

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).out)

    def shell(self, script, code=0):
        """Run real processes, with the installed command on the PATH."""
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script],
            cwd=self.dir,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert done.returncode == code, done.stdout + done.stderr
        return Result(done.returncode, done.stdout, done.stderr)

    def write(self, name, content):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def read(self, name):
        return (self.dir / name).read_bytes().decode()

    def table(self, name, rows, header="id,score,label"):
        return self.write(
            name, "".join(",".join(map(str, row)) + "\n" for row in [[header], *rows])
        )

    def events(self):
        return sorted((self.dir / ".threshcli" / "events").glob("*.yaml"))


def subjects(name, size=200, shift=1.5):
    """Rows of ID, score and label. The name starts each ID and seeds the draw."""
    draw = random.Random(name)
    labels = [int(draw.random() < 0.35) for _ in range(size)]
    return [(f"{name}{n}", draw.gauss(shift * label), label) for n, label in enumerate(labels)]


def table_of(result):
    return tuple(result["counts"].values())


def codes(result):
    return {warning["code"] for warning in result["warnings"]}
