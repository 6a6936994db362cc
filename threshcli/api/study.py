"""`Study`: every command that reads or writes a ledger, over files or frames.

Each method imports its step when it is called, so that no command waits for another's libraries.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from threshcli import files
from threshcli.api import arguments
from threshcli.api.arguments import Data, PathName, Paths, Texts, path_of, paths_of, texts_of
from threshcli.api.study_results import Choice, Look, Result
from threshcli.data.source import hashing_ahead
from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
from threshcli.ledger.output_paths import check_output
from threshcli.protocol import values
from threshcli.report import json_mapping

if TYPE_CHECKING:
    from threshcli.steps.sync import Synced


class Study:
    """A ledger, and the commands that work on it.

    `ledger`, `key` and `allowed_signers` are as on the command line. Data are a path, a dict of
    columns, or a pandas, Polars, DuckDB or Arrow frame; the same rows in any of these replay each
    other. `**options` are those of the command, with _ for -, as in `maximize="youden"`.

    Nothing is printed. A missed pass mark is a verdict, and a refusal raises one of
    `threshcli.errors`: InputError, IntegrityError, OrderingError or InfeasibleError.

    `preview` is called with each result before any output file appears. If it raises, none does.
    """

    def __init__(
        self,
        ledger: PathName | None = None,
        key: PathName | None = None,
        allowed_signers: PathName | None = None,
        *,
        preview: Callable[[Result], None] = lambda result: None,
    ) -> None:
        self._access = Access(
            locks=[],
            ledger=path_of(ledger),
            allowed_signers=path_of(allowed_signers),
            key=path_of(key),
        )
        self._preview = preview

    def select(
        self,
        data: Data | None = None,
        *,
        protocol: PathName | None = None,
        curve: PathName | None = None,
        metrics: PathName | None = None,
        **options: Any,
    ) -> Choice:
        """Choose a threshold on selection data, and record that they were looked at."""
        with hashing_ahead([data]):
            return self._choose(data, options, protocol, None, curve, metrics)

    def lock(
        self,
        data: Data | None = None,
        *,
        protocol: PathName | None = None,
        output: PathName = DEFAULT_LOCK,
        curve: PathName | None = None,
        metrics: PathName | None = None,
        **options: Any,
    ) -> Choice:
        """As `select`, and write the decision to the signed lock `output`."""
        with hashing_ahead([data]):
            return self._choose(data, options, protocol, Path(output), curve, metrics)

    def evaluate(
        self,
        *data: Data,
        lock: Paths = DEFAULT_LOCK,
        expect_lock: Texts = (),
        metrics: PathName | None = None,
        **options: Any,
    ) -> Look:
        """Record the one look at test data, then give its figures.

        Several data sets are pooled, and several locks are compared with the first.
        """
        with hashing_ahead(data):
            from threshcli.steps.evaluate import evaluate

            request = arguments.look_request(data, options)
            access = self._to(arguments.locks_of(lock), expect_lock)
            with self._finishing(metrics, access, arguments.look_paths(request)) as finish:
                result = Look(evaluate(request, access))
                finish(result)
        return result

    def gate(
        self,
        *data: Data,
        lock: PathName = DEFAULT_LOCK,
        expect_lock: Texts = (),
        metrics: PathName | None = None,
        **options: Any,
    ) -> Look:
        """Learn only whether the pass marks are met, so that the test data can be used again."""
        with hashing_ahead(data):
            from threshcli.steps.evaluate import gate

            request = arguments.look_request(data, options, without=("override", "correction"))
            access = self._to(Path(lock), expect_lock)
            with self._finishing(metrics, access, arguments.look_paths(request)) as finish:
                result = Look([gate(request, access)])
                finish(result)
        return result

    def report(
        self,
        output: PathName | None = None,
        *,
        lock: PathName = DEFAULT_LOCK,
        expect_lock: Texts = (),
        format: str | None = None,
        data: Data | Sequence[Data] = (),
        figures: PathName | None = None,
        tables: PathName | None = None,
    ) -> Result:
        """The study record of a lock, also written to `output` if that is given.

        `format` is by default the one that `output` ends in. `data` are recorded data to draw
        curves from. `figures` and `tables` are folders that get a file for each.
        """
        from threshcli.api.report_files import record_of, report_files, write_all
        from threshcli.steps.study_record import compile_dossier

        sources = arguments.sources_of(data)
        access = self._to(Path(lock), expect_lock)
        opened = open_locks(access)
        result = record_of(compile_dossier(opened, sources))
        contents = report_files(result, path_of(output), format, path_of(figures), path_of(tables))
        self._preview(result)
        inputs = [*access.locks, access.allowed_signers, *files.paths_among(sources)]
        write_all(contents, [path_of(figures), path_of(tables)], inputs, opened)
        return result

    def verify(
        self,
        *,
        lock: PathName | None = None,
        expect_lock: Texts = (),
        recompute: bool = False,
        data: Data | Sequence[Data] = (),
        override: str | None = None,
    ) -> Result:
        """Check the whole ledger, and the lock if there is one.

        With `recompute`, derive the lock's figures again from the recorded files, or from `data`.
        """
        from threshcli.report import summaries
        from threshcli.steps.verify import verify

        locks: Paths = ()
        if lock or expect_lock or recompute or DEFAULT_LOCK.exists():
            locks = lock or DEFAULT_LOCK
        sources = arguments.sources_of(data)
        reason = arguments.reason(override, "--override")
        found = verify(self._to(locks, expect_lock), recompute, reason, sources)
        return Result(
            lambda: json_mapping.of_verification(found),
            lambda: summaries.of_verification(found),
            found.warnings,
        )

    def log(self) -> Result:
        """The ledger's history, oldest first."""
        from threshcli.report import summaries
        from threshcli.steps.verify import log

        found = log(self._access)
        return Result(
            lambda: json_mapping.of_log(found), lambda: summaries.of_log(found), found.warnings
        )

    def plan(
        self,
        *,
        expect: float | str | Sequence[float | str] = (),
        power: float | str = 0.8,
        discordance: float | str | Sequence[float | str] = (),
        **options: Any,
    ) -> Result:
        """How large a test set must be to pass its marks, if each `expect` is its true value."""
        from threshcli.report import summaries
        from threshcli.steps.plan import plan

        procedure = arguments.planned_procedure(options)
        expected = arguments.numbers(expect, "--expect", values.finite)
        chance = arguments.number(power, "--power", values.share)
        discordant = arguments.numbers(discordance, "--discordance", values.share)
        found = plan(procedure, expected, chance, discordant)
        return Result(
            lambda: json_mapping.of_plan(found),
            lambda: summaries.of_plan(found, procedure, expected, discordant),
            [],
        )

    def sync(self, remote: str | None = None) -> "Synced":
        """Exchange the journal with a git remote, and note that remote in the ledger."""
        from threshcli.steps.sync import sync

        return sync(self._access, remote)

    def _to(self, locks: Paths, expected: Texts) -> Access:
        return self._access._replace(locks=paths_of(locks), expected=texts_of(expected))

    def _choose(
        self,
        data: Data | None,
        options: dict[str, Any],
        protocol_file: PathName | None,
        lock_path: Path | None,
        curve: PathName | None,
        metrics: PathName | None,
    ) -> Choice:
        protocol_path, curve_path = path_of(protocol_file), path_of(curve)
        protocol = arguments.protocol_of(options, protocol_path)

        from threshcli.steps.lock import SelectionRequest, selecting
        from threshcli.steps.lock_inputs import input_paths

        request = SelectionRequest(
            data=data,
            protocol=protocol,
            protocol_path=protocol_path,
            lock_path=lock_path,
            curve_path=curve_path,
        )
        access = self._to(lock_path or (), ())
        others = [*input_paths(data, protocol), protocol_path, curve_path]
        with (
            self._finishing(metrics, access, others) as finish,
            selecting(request, access) as found,
        ):
            result = Choice(found, lock_path)
            finish(result)
        return result

    @contextmanager
    def _finishing(
        self, metrics: PathName | None, access: Access, others: Sequence[PathName | None]
    ) -> Iterator[Callable[[Result], None]]:
        """Gives the function that previews a result and writes its metrics.

        Their file is opened first, so that an unwritable one is refused before a look is spent.
        """
        if metrics is None:
            yield self._preview
            return
        ledger = access.find_ledger()
        inputs = [*others, *access.locks, access.key, access.allowed_signers]
        check_output(Path(metrics), inputs, ledger, ledger.read())
        with files.staged(Path(metrics)) as file:

            def finish(result: Result) -> None:
                self._preview(result)
                file.write(json_mapping.as_json(result.flat()).encode() + b"\n")

            yield finish
