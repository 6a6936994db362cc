"""Simulate scored subjects on Spark, and write them both as rows and as counts."""

import sys
from pathlib import Path

from pyspark.sql import SparkSession
from pyspark.sql import functions as f

folder = Path(sys.argv[1]).resolve()
spark = (
    SparkSession.builder.master("local[2]")
    .config("spark.driver.host", "127.0.0.1")
    .config("spark.driver.bindAddress", "127.0.0.1")
    .config("spark.ui.enabled", "false")
    .config("spark.ui.showConsoleProgress", "false")
    .config("spark.sql.shuffle.partitions", "4")
    .getOrCreate()
)

for seed, (name, size) in enumerate({"selection": 400_000, "test": 300_000}.items()):
    label = (f.rand(100 * seed) < 0.1).cast("int")
    rows = spark.range(size, numPartitions=4).select(label.alias("label"))
    rows = rows.withColumn("score", f.round(f.randn(100 * seed + 50) + 1.5 * f.col("label"), 3))
    rows.write.mode("overwrite").parquet(str(folder / f"{name}-rows"))

    # This is all that real data need. Round scores only if production rounds them the same way.
    counts = rows.groupBy("score", "label").count()
    counts.write.mode("overwrite").parquet(str(folder / f"{name}-counts"))

spark.stop()
