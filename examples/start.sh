# Each example starts here. It works on a copy outside this repository, so that its looks stay out
# of the repository's journal. Set STUDY to choose the folder; a second run there is a replay.
set -eu
example=$(cd "$(dirname "$0")" && pwd)
STUDY=${STUDY:-$(mktemp -d)}
mkdir -p "$STUDY"
cp "$example"/*.* "$STUDY"
cd "$STUDY"
export THRESHCLI_LEDGER=.threshcli
trap 'echo "The lock, the ledger and the report are in $STUDY" >&2' EXIT

# A ledger that is begun in CI is a throwaway, so there a result is inconclusive (exit 7) at best.
unless_in_ci() {
    [ $? -eq 7 ] && [ -n "${CI:-}" ]
}
