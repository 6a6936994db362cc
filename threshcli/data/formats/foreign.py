"""Formats that are not read, known by their first bytes so that a refusal can name them."""

import re

from threshcli.errors import InputError

START_BYTES = 1 << 16  # enough to pass the comments at the top of an ARFF file

_FROM_PYTHON = "Load it in Python and pass its columns to threshcli.Study, or save them as CSV."
_UNPACK = "Unpack it, and give the table inside."
_EXPORT = "Export the table as CSV or Parquet."


def _piped(command: str) -> str:
    return f"Unpack it, or pipe it in: {command} FILE | threshcli ... -"


_FORMATS = [
    (rb"\x93NUMPY", "a NumPy array (.npy)", _FROM_PYTHON),
    (rb"\x80[\x02-\x05]", "a Python pickle, which can run code when it is loaded", _FROM_PYTHON),
    (
        rb"version https://(git-lfs|hawser)\.github\.com/spec/",
        "a Git LFS pointer, not the file that it stands for",
        "Fetch the file with `git lfs pull`.",
    ),
    (
        rb"(?i)(?:\xef\xbb\xbf)?(?:\s|%[^\r\n]*+)*+@relation\s",
        "a Weka ARFF file",
        "Save it as CSV, from Weka or with scipy.io.arff.loadarff.",
    ),
    (rb"BZh[1-9](1AY&SY|\x17rE8P)", "compressed with bzip2", _piped("bzip2 -dc")),
    (rb"\xfd7zXZ", "compressed with xz", _piped("xz -dc")),
    (rb"\x28\xb5\x2f\xfd", "compressed with zstd", _piped("zstd -dc")),
    (rb"\x04\x22\x4d\x18", "compressed with LZ4", _piped("lz4 -dc")),
    (rb"\x1f\x9d", "compressed with Unix compress", _piped("gzip -dc")),
    (rb"\x1f\x8b", "compressed with gzip twice", _piped("gzip -dc")),
    (rb"\xff\x06\x00\x00sNaPpY", "compressed with Snappy", _UNPACK),
    (rb"7z\xbc\xaf\x27\x1c", "a 7-Zip archive", _UNPACK),
    (rb"Rar!\x1a\x07", "a RAR archive", _UNPACK),
    (rb"(?s).{257}ustar(\x00|  \x00)", "a tar archive", _UNPACK),
    (rb"ARROW1\x00|FEA1\x00|\xff\xff\xff\xff", "an Arrow or Feather file", _FROM_PYTHON),
    (rb"\x89HDF\r\n", "an HDF5 file", _EXPORT),
    (rb"SQLite format 3\x00", "an SQLite database", _EXPORT),
    (rb"(?s).{8}DUCK.\x00", "a DuckDB database", _EXPORT),
    (rb"Obj\x01", "an Avro file", _EXPORT),
    (rb"ORC(?![\t\r\n -~\x80-\xff]{4}|[\r\n]*\Z)", "an ORC file", _EXPORT),
    (rb"RD[XA][23]\n|X\n\x00\x00\x00", "an R data file", "Load it in R, and use write.csv."),
    (rb"MATLAB \d\.\d MAT-file", "a MATLAB file", "Load it in MATLAB, and use writetable."),
    (rb"(?s).{40}ASCII SPSS PORT FILE", "an SPSS portable file", "Save it as .sav or CSV."),
    (rb"%PDF-", "a PDF document", _EXPORT),
    (rb"(?i)\s*<(!doctype html|html[\s>]|\?xml\s)", "an HTML or XML document", _EXPORT),
]


def refuse_foreign(start: bytes, name: object) -> None:
    for pattern, what, remedy in _FORMATS:
        if re.match(pattern, start):
            raise InputError(f"{name} is {what}.", remedy)


def foreign_archive(members: list[str], name: str) -> InputError:
    """The refusal of a zip archive that is no workbook."""
    if members and all(member.endswith(".npy") for member in members):
        return InputError(f"{name} is a NumPy archive (.npz).", _FROM_PYTHON)
    if any(member.endswith("/data.pkl") for member in members):
        return InputError(f"{name} is a PyTorch file, which holds a pickle.", _FROM_PYTHON)
    return InputError(f"{name} is a zip archive, not a workbook.", _piped("unzip -p"))
