"""Write one simulated data file. Usage: data.py FOLDER NAME

The name is SIZE[-TRAIT...].EXTENSION, as in 1000000-ids-test.csv. Scores are probabilities with 17
digits, at prevalence 0.1 and an AUC near 0.86. A third column is never used.
"""

import gzip
import shutil
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet
import pyreadstat

PART = 1_000_000
HEADS = 12


def part(start, size, traits):
    held_out = "test" in traits
    random = np.random.default_rng([start, held_out, size])
    prevalence = 0.5 if "balanced" in traits else 0.1
    separation = 0 if "noise" in traits else 1.5
    labels = random.random(size) < prevalence
    odds = separation * (random.normal(separation * labels) - separation / 2)
    odds += np.log(prevalence / (1 - prevalence)) if separation else random.normal(size=size)
    scores = 1 / (1 + np.exp(-odds))
    numbers = start + random.permutation(size)
    columns = {"row": numbers, "score": scores, "label": labels.astype(np.int8)}
    if "ties" in traits:
        columns["score"] = scores.round(2)
    if "words" in traits:
        columns["label"] = pa.array(["No", "Yes"]).take(columns["label"])
    if traits & {"ids", "repeats"}:
        numbers = pa.array(10**8 + numbers // (3 if "repeats" in traits else 1)).cast(pa.string())
        del columns["row"]
        columns["id"] = pc.binary_join_element_wise("T" if held_out else "V", numbers, "-")
    if "sites" in traits:
        columns["site"] = random.integers(100, size=size)
    if "weights" in traits:
        columns["w"] = random.lognormal(size=size).round(4) + 0.0001
    if "censored" in traits:
        text = pa.array(scores).cast(pa.string())
        columns["score"] = pc.if_else(pa.array(scores < 0.01), "<0.01", text)
    if "heads" in traits:
        for head in range(HEADS):
            columns[f"h{head}"] = (random.random(size) < prevalence).astype(np.int8)
            columns[f"p_h{head}"] = random.normal(separation * columns[f"h{head}"])
        del columns["score"], columns["label"]
    if "labels" in traits:  # the other half of "scores", in another order
        return pa.table(columns).select(["id", "label"]).take(random.permutation(size))
    if "scores" in traits:
        del columns["label"]
    return pa.table(columns)


def text(table, traits, first):
    sink = pa.BufferOutputStream()
    quoting = "all_valid" if "quoted" in traits else "none"
    pa.csv.write_csv(table, sink, pa.csv.WriteOptions(include_header=first, quoting_style=quoting))
    content = sink.getvalue().to_pybytes()
    if "german" in traits:
        content = content.replace(b",", b";").replace(b".", b",").replace(b"\n", b"\r\n")
    if "spaces" in traits:
        content = content.replace(b",", b" ").replace(b'"', b"")
    if "untidy" in traits:  # a title, spaces, trailing separators and scattered empty rows
        content = content.replace(b",", b", ").replace(b"\n", b",\n")
        content = b"Export\n\n" * first + content.replace(b"77, 1,\n", b"77, 1,\n,,,\n\n")
    return content


def write(path, name):
    size, *traits = name.split(".")[0].split("-")
    size, traits = int(size), set(traits)
    parts = (part(start, min(PART, size - start), traits) for start in range(0, size, PART))
    if name.endswith(".parquet"):
        pa.parquet.write_table(pa.concat_tables(parts), path)
    elif name.endswith(".xlsx"):
        with open(path, "wb") as file:
            pa.concat_tables(parts).to_pandas().to_excel(file, index=False)
    elif name.endswith(".jsonl"):
        frame = pa.concat_tables(parts).to_pandas()
        if "nested" in traits:
            frame["p"] = [{"tox": score} for score in frame.pop("score")]
        frame.to_json(path, orient="records", lines=True, double_precision=15)
    elif name.endswith(".json"):
        pa.concat_tables(parts).to_pandas().to_json(path, orient="records", double_precision=15)
    elif name.endswith(".dta"):
        pa.concat_tables(parts).to_pandas().to_stata(path, write_index=False)
    elif name.endswith(".sav"):
        pyreadstat.write_sav(pa.concat_tables(parts).to_pandas(), str(path))
    else:
        with gzip.open(path, "wb", 1) if name.endswith(".gz") else open(path, "wb") as file:
            file.writelines(text(table, traits, n == 0) for n, table in enumerate(parts))


if __name__ == "__main__":
    folder, name = Path(sys.argv[1]), sys.argv[2]
    write(folder / "unfinished", name)
    shutil.move(folder / "unfinished", folder / name)
