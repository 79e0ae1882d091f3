# Sourced by benchmarks: a scratch folder, and a row for a whole process.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# timed LABEL COMMAND...: the median, range and peak memory of $RUNS runs.
timed() {
  local label=$1
  shift
  : >"$scratch/times"
  for ((run = 0; run < ${RUNS:-5}; run++)); do
    /usr/bin/time -a -o "$scratch/times" -f '%e %M' "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2; return 1; }
  done
  sort -n "$scratch/times" | awk -v label="$label" '
    { seconds[NR] = $1; if ($2 > peak) peak = $2 }
    END { printf "%s | %.2f s | %.2f-%.2f s | %d MB\n", label, seconds[int((NR + 1) / 2)], seconds[1], seconds[NR], peak / 1024 }'
}
